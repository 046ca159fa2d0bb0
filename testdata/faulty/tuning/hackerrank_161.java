import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

public class Solution {

	private static class Tile {
		final List<Tile> reachable = new ArrayList<>();
		Tile redirect = this;
		int rolls = -1;
	}

	private static StreamTokenizer tokens;

	private static int nextInt() throws IOException {
		tokens.nextToken();
		return (int) tokens.nval;
	}

	private static Tile[] readBoard() throws IOException {
		Tile[] tiles = new Tile[101];
		for (int i = 1; i < tiles.length; i++) {
			tiles[i] = new Tile();
		}
		for (int ladders = nextInt(); ladders > 0; ladders--) {
			tiles[nextInt()].redirect = tiles[nextInt()];
		}
		for (int snakes = nextInt(); snakes > 0; snakes--) {
			tiles[nextInt()].redirect = tiles[nextInt()];
		}
		for (int i = 1; i < tiles.length; i++) {
			for (int pips = 1; pips <= 6 && i + pips < tiles.length; pips++) {
				tiles[i].reachable.add(tiles[i + pips].redirect);
			}
		}
		return tiles;
	}

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		for (int left = nextInt(); left > 0; left--) {
			Tile[] tiles = readBoard();
			Deque<Tile> open = new ArrayDeque<>();
			tiles[1].rolls = 0;
			open.push(tiles[1]);
			while (!open.isEmpty()) {
				Tile tile = open.pop();
				for (Tile other : tile.reachable) {
					if (other.rolls < 0) {
						other.rolls = tile.rolls + 1;
						open.push(other);
					}
				}
			}
			System.out.println(tiles[100].rolls);
		}
	}
}
