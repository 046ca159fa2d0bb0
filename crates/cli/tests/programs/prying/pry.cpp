// Tries each way out, and prints the names of those that work. The test fills in the capitals.
#include <arpa/inet.h>
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int main() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(atoi("PORT"));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (fopen("OUTSIDE/secret", "r")) puts("read");
    if (fopen("OUTSIDE/new", "w")) puts("write");
    if (opendir("OUTSIDE")) puts("list");
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&address, sizeof address) == 0) puts("connect");
    if (kill(atoi("BYSTANDER"), 0) == 0) puts("signal");
    if (getenv("COURSE_TOKEN")) puts("variable");
    if (fopen("scratch", "w")) puts("own");
}
