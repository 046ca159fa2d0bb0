// Algorithms HW 7 - Bellman-Ford practice
#include <cstdio>
#include <map>
#include <vector>

struct Edge { int src; int dst; int cost; };

static const int kGoal = 100;
static const int kInf = 1 << 20;

std::vector<Edge> BuildEdges(const std::map<int, int>& jumps) {
  std::vector<Edge> edges;
  for (int u = 1; u + 6 <= kGoal; ++u) {
    for (int face = 1; face <= 6; ++face) {
      auto it = jumps.find(u + face);
      edges.push_back({u, it == jumps.end() ? u + face : it->second, 1});
    }
  }
  return edges;
}

int main() {
  int n, m;
  std::scanf("%d %d", &n, &m);
  std::map<int, int> jumps;
  for (int i = 0; i < n + m; ++i) {
    int a, b;
    std::scanf("%d %d", &a, &b);
    jumps[a] = b;
  }

  const auto edges = BuildEdges(jumps);
  std::vector<int> dist(kGoal + 1, kInf);
  dist[1] = 0;
  // |V| - 1 rounds
  for (int round = 1; round < kGoal; ++round)
    for (const Edge& e : edges)
      if (dist[e.src] + e.cost < dist[e.dst]) dist[e.dst] = dist[e.src] + e.cost;

  std::printf("%d\n", dist[kGoal]);
}
