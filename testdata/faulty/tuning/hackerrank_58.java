import java.io.*;
import java.util.*;

public class Solution {

    static class Jump {
        int start, end;
        int bestCost = Integer.MAX_VALUE;

        Jump(int start, int end) {
            this.start = start;
            this.end = end;
        }
    }

    static ArrayList<Jump> jumps;
    static int answer;

    static int rollsBetween(int from, int to) {
        return (to - from) / 6;
    }

    static void explore(int here, int used) {
        answer = Math.min(answer, used + rollsBetween(here, 100));
        for (Jump jump : jumps) {
            if (jump.start > here) {
                int cost = used + rollsBetween(here, jump.start);
                if (cost < jump.bestCost) {
                    jump.bestCost = cost;
                    explore(jump.end, cost);
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int boards = sc.nextInt();
        for (int b = 0; b < boards; b++) {
            jumps = new ArrayList<Jump>();
            int ladderCount = sc.nextInt();
            for (int i = 0; i < ladderCount; i++) {
                jumps.add(new Jump(sc.nextInt(), sc.nextInt()));
            }
            int snakeCount = sc.nextInt();
            for (int i = 0; i < snakeCount; i++) {
                jumps.add(new Jump(sc.nextInt(), sc.nextInt()));
            }
            answer = Integer.MAX_VALUE;
            explore(1, 0);
            System.out.println(answer == Integer.MAX_VALUE ? -1 : answer);
        }
        sc.close();
    }
}
