import java.io.*;
import java.util.*;

public class Solution {

    static class Square {
        int number;
        int rolls = -1;
        Square ladderTop;
        Square snakeTail;

        Square(int number) {
            this.number = number;
        }
    }

    static class Game {
        Square[] squares = new Square[101];

        Game() {
            for (int i = 1; i <= 100; i++) {
                squares[i] = new Square(i);
            }
        }

        void addLadder(int bottom, int top) {
            squares[bottom].ladderTop = squares[top];
        }

        void addSnake(int head, int tail) {
            squares[tail].snakeTail = squares[head];
        }

        int shortest() {
            ArrayDeque<Square> pending = new ArrayDeque<>();
            squares[1].rolls = 0;
            pending.add(squares[1]);
            while (!pending.isEmpty()) {
                Square current = pending.remove();
                for (int pips = 1; pips <= 6 && current.number + pips <= 100; pips++) {
                    Square landed = squares[current.number + pips];
                    if (landed.ladderTop != null) {
                        landed = landed.ladderTop;
                    } else if (landed.snakeTail != null) {
                        landed = landed.snakeTail;
                    }
                    if (landed.rolls < 0) {
                        landed.rolls = current.rolls + 1;
                        pending.add(landed);
                    }
                }
            }
            return squares[100].rolls;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int t = 0; t < tests; t++) {
            Game game = new Game();
            int ladders = in.nextInt();
            for (int i = 0; i < ladders; i++) {
                game.addLadder(in.nextInt(), in.nextInt());
            }
            int snakes = in.nextInt();
            for (int i = 0; i < snakes; i++) {
                game.addSnake(in.nextInt(), in.nextInt());
            }
            System.out.println(game.shortest());
        }
    }
}
