#include <iostream>
#include <vector>
#include <string>

int main()
{
    int ladder_count{}, snake_count{};
    std::cin >> ladder_count >> snake_count;

    std::vector<int> field(101);
    std::vector<bool> used(101, false);
    for (int i = 0; i < 101; i++) field.at(i) = i;
    for (int i = 0; i < ladder_count; i++) {
        int bottom, top;
        std::cin >> bottom >> top;
        field.at(bottom) = top;
    }
    for (int i = 0; i < snake_count; i++) {
        int bottom, top;
        std::cin >> top >> bottom;
        field.at(top) = bottom;
    }

    std::vector<int> old_ones{ 1 }, new_ones;
    int throws = 0;
    bool the_end = false;
    do {
        throws += 1;
        for (auto o : old_ones) {
            for (int cube = 6; cube > 0; cube--) {
                if (o < 100) {
                    int res = field.at(o + cube);
                    if (res == 100) the_end = true;
                    if (!used.at(res)) new_ones.push_back(res);
                    used.at(res) = true;
                }
            }
        }
        old_ones = new_ones;
        new_ones.clear();
    } while (the_end != true);

    std::cout << throws << std::endl;
    //system("pause");
}
