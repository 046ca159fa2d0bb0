import java.io.*;
public class Main
{
    public static void main(String args[]) throws Exception
    {
        BufferedReader in=new BufferedReader(new InputStreamReader(System.in));
        String s[]=in.readLine().split(" ");
        int a=Integer.parseInt(s[0]),b=Integer.parseInt(s[1]);
        int st[]=new int[a+b];
        int en[]=new int[a+b];
        for(int i=0;i<a+b;i++)
        {
            s=in.readLine().split(" ");
            st[i]=Integer.parseInt(s[0]);
            en[i]=Integer.parseInt(s[1]);
        }
        int d[]=new int[101];
        int big=9999,last=0;
        for(int i=2;i<=100;i++)
        d[i]=big;
        for(int rep=0;rep<2;rep++)
        {
            for(int i=1;i<100;i++)
            {
                if(d[i]==big)
                continue;
                for(int j=i+1;j<=i+6&&j<=100;j++)
                {
                    int w=-1;
                    for(int k=0;k<st.length;k++)
                    if(st[k]==j)
                    w=k;
                    if(w==-1)
                    d[j]=Math.min(d[j],d[i]+1);
                    else
                    d[en[w]]=Math.min(d[en[w]],d[i]+1);
                }
            }
            //last=d[100];
        }
        System.out.print(d[100]);
    }
}
