import java.io.*;
import java.util.*;

public class Solution {

    private static class Vertex {
        boolean discovered;
        int distance = -1;
        Vertex shortcut;
        List<Vertex> neighbours = new ArrayList<Vertex>();
    }

    private static void readShortcuts(Scanner scan, Vertex[] vertices) {
        int amount = scan.nextInt();
        for (int i = 0; i < amount; i++) {
            Vertex source = vertices[scan.nextInt()];
            source.shortcut = vertices[scan.nextInt()];
        }
    }

    private static void breadthFirst(Vertex root) {
        LinkedList<Vertex> pending = new LinkedList<Vertex>();
        root.discovered = true;
        root.distance = 0;
        pending.addLast(root);
        while (pending.size() > 0) {
            Vertex current = pending.removeFirst();
            for (Vertex neighbour : current.neighbours) {
                Vertex resting = neighbour.shortcut == null ? neighbour : neighbour.shortcut;
                resting.distance = current.distance + 1;
                if (!resting.discovered) {
                    resting.discovered = true;
                    pending.addLast(resting);
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int testCases = scan.nextInt();
        for (int test = 0; test < testCases; test++) {
            Vertex[] vertices = new Vertex[101];
            for (int i = 100; i >= 1; i--) {
                vertices[i] = new Vertex();
                for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
                    vertices[i].neighbours.add(vertices[j]);
                }
            }
            readShortcuts(scan, vertices);
            readShortcuts(scan, vertices);
            breadthFirst(vertices[1]);
            System.out.println(vertices[100].distance);
        }
        scan.close();
    }
}
