import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main
{
  static StreamTokenizer tk = new StreamTokenizer(new InputStreamReader(System.in));

  static int ni() throws IOException
  {
    tk.nextToken();
    return (int) tk.nval;
  }

  static void fill(int[] memo, int[] exit)
  {
    for (int i = 2; i <= 100; i++)
    {
      int t = exit[i] == 0 ? i : exit[i];
      for (int j = Math.max(1, i - 6); j < i; j++)
        memo[t] = Math.min(memo[t], memo[j] + 1);
    }
  }

  public static void main(String[] args) throws IOException
  {
    int total = ni() + ni();
    int[] exit = new int[101];
    for (int i = 0; i < total; i++)
    {
      int entrance = ni();
      exit[entrance] = ni();
    }

    int[] memo = new int[101];
    Arrays.fill(memo, 1000);
    memo[1] = 0;

    fill(memo, exit);
    // 뱀 타고 내려간 경우 반영
    fill(memo, exit);

    System.out.println(memo[100]);
  }
}
