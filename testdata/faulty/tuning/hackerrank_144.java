import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Solution {

	static Map<Integer, Integer> portals = new HashMap<Integer, Integer>();

	static class Tile implements Comparable<Tile> {
		int id;
		int minDistance = Integer.MAX_VALUE;
		Tile previous;
		List<Tile> reach = new ArrayList<Tile>();

		Tile(int id) {
			this.id = id;
		}

		@Override
		public int compareTo(Tile other) {
			return Integer.compare(minDistance, other.minDistance);
		}
	}

	static void computePaths(Tile source) {
		source.minDistance = 0;
		PriorityQueue<Tile> open = new PriorityQueue<Tile>();
		open.add(source);
		while (!open.isEmpty()) {
			Tile u = open.poll();
			for (Tile v : u.reach) {
				if (u.minDistance + 1 < v.minDistance) {
					open.remove(v);
					v.minDistance = u.minDistance + 1;
					v.previous = u;
					open.add(v);
				}
			}
		}
	}

	static void readPortals(Scanner sc) {
		int howMany = sc.nextInt();
		for (int i = 0; i < howMany; i++) {
			portals.put(sc.nextInt(), sc.nextInt());
		}
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		int games = sc.nextInt();
		for (int g = 0; g < games; g++) {
			readPortals(sc); // ladders
			readPortals(sc); // snakes
			Tile[] tiles = new Tile[101];
			for (int i = 1; i <= 100; i++)
				tiles[i] = new Tile(i);
			for (int i = 1; i < 100; i++) {
				for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
					tiles[i].reach.add(tiles[portals.getOrDefault(j, j)]);
				}
			}
			computePaths(tiles[1]);
			System.out.println(tiles[100].minDistance);
		}
		sc.close();
	}
}
