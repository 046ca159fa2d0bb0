import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

class Solution {
    Map<Integer,Integer> shortcuts = new HashMap<>();
    int endSquare;

    public int snakesAndLadders(int[][] board) {
        int size = board.length;
        endSquare = size*size;
        for(int row=0; row<size; row++){
            for(int col=0; col<size; col++){
                if(board[row][col] == -1) continue;
                int fromBottom = size-row-1;
                int label = fromBottom*size + (fromBottom%2==0 ? col+1 : size-col);
                shortcuts.put(label, board[row][col]);
            }
        }

        // can we finish in 1 move? in 2? ...
        for(int allowed=1; allowed<=endSquare; allowed++){
            if(canFinish(1, allowed, new HashSet<>())) return allowed;
        }
        return -1;
    }

    boolean canFinish(int square, int movesLeft, Set<Integer> tried){
        if(square == endSquare) return true;
        if(movesLeft == 0) return false;
        if(tried.contains(square)) return false;
        tried.add(square);

        for(int roll=6; roll>0; roll--){
            int next = square+roll;
            if(next > endSquare) continue;
            if(canFinish(shortcuts.getOrDefault(next,next), movesLeft-1, tried)){
                return true;
            }
        }
        return false;
    }
}
