import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/**
 *
 * @author user
 */
public class Solution {

    static int[] tablero;
    static boolean[] enCamino;
    static int mejor;

    static void jugar(int casilla, int tiros) {
        if (tiros >= mejor) {
            return;
        }
        if (casilla == 100) {
            mejor = tiros;
            return;
        }
        enCamino[casilla] = true;
        // biggest roll first
        for (int dado = 6; dado >= 1; dado--) {
            if (casilla + dado > 100) {
                continue;
            }
            int destino = casilla + dado;
            if (tablero[destino] != 0) {
                destino = tablero[destino];
            }
            if (!enCamino[destino]) {
                jugar(destino, tiros + 1);
            }
        }
        enCamino[casilla] = false;
    }

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int casos = Integer.parseInt(br.readLine().trim());
        while (casos-- > 0) {
            tablero = new int[101];
            enCamino = new boolean[101];
            mejor = 1000;
            for (int vez = 0; vez < 2; vez++) {
                int cant = Integer.parseInt(br.readLine().trim());
                for (int i = 0; i < cant; i++) {
                    StringTokenizer st = new StringTokenizer(br.readLine());
                    int a = Integer.parseInt(st.nextToken());
                    tablero[a] = Integer.parseInt(st.nextToken());
                }
            }
            jugar(1, 0);
            System.out.println(mejor == 1000 ? -1 : mejor);
        }
    }
}
