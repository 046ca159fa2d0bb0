import java.util.Arrays;
import java.util.Scanner;

public class Solution {
    static final int CASILLAS = 100;

    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        int casos = teclado.nextInt();
        StringBuilder salida = new StringBuilder();
        while (casos > 0) {
            int[] tablero = new int[CASILLAS + 1];
            for (int i = 1; i <= CASILLAS; i++) tablero[i] = i;

            int escaleras = teclado.nextInt();
            for (int i = 0; i < escaleras; i++) {
                int abajo = teclado.nextInt();
                int arriba = teclado.nextInt();
                tablero[abajo] = arriba;
            }
            int serpientes = teclado.nextInt();
            for (int i = 0; i < serpientes; i++) {
                int arriba = teclado.nextInt();
                int abajo = teclado.nextInt();
                tablero[abajo] = arriba;
            }

            // puede[k][c]: llegar a c con k tiradas
            boolean[][] puede = new boolean[CASILLAS + 1][CASILLAS + 1];
            puede[0][1] = true;
            int respuesta = -1;
            for (int k = 1; k <= CASILLAS && respuesta < 0; k++) {
                for (int c = 1; c < CASILLAS; c++) {
                    if (!puede[k - 1][c]) continue;
                    for (int dado = 1; dado <= 6; dado++)
                        if (c + dado <= CASILLAS) puede[k][tablero[c + dado]] = true;
                }
                if (puede[k][CASILLAS]) respuesta = k;
            }
            salida.append(respuesta).append("\n");
            casos--;
        }
        System.out.print(salida);
    }
}
