class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        int[] extra = new int[n + 2];
        for (int student : lost) extra[student]--;
        for (int student : reserve) extra[student]++;
        int present = n;
        for (int student = 1; student <= n; student++) {
            if (extra[student] >= 0) continue;
            if (extra[student - 1] > 0) extra[student - 1]--;
            else if (extra[student + 1] > 0) extra[student + 1]--;
            else present--;
        }
        return present;
    }
}
