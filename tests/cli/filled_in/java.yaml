# What completes each starter: `actions` replace its stubs in turn, and `edits` other text.
# `echo` makes Bank it show its queue, and print a brace and refuse at a Roll.
stub: throw new Unsupported();

bank-it:
  actions:
    - |
      if (winner != null) throw new Refused("the game is over");
      if (cursor == queue.size()) throw new Refused("more fixture data is required");
      Object entry = queue.get(cursor);
      if (!List.of(1, 2, 3, 4, 5, 6).stream().anyMatch(face -> face.equals(entry))) {
          throw new Refused(entry + " is not a face");
      }
      cursor++;
      subtotal = entry.equals(1) ? 0 : subtotal + (int) entry;
      if (entry.equals(1)) active = active.equals("A") ? "B" : "A";
    - |
      if (winner != null) throw new Refused("the game is over");
      if (banks.merge(active, subtotal, Integer::sum) >= 20) winner = active;
      else active = active.equals("A") ? "B" : "A";
      subtotal = 0;
    - |
      banks.replaceAll((player, bank) -> 0);
      cursor = subtotal = 0;
      active = "A";
      winner = null;

pebble-pair:
  actions:
    - |
      if (!List.of("Ari", "Bea", "Cleo").contains(player) || round < 1 || round > 3) {
          throw new Refused("no such slot");
      }
      if (find(player, round) != null) throw new Refused("already recorded");
      var turn = turn(player, round, first, second);
      history.push(new ArrayList<>(turns));
      turns.add(turn);
    - |
      var old = find(player, round);
      if (old == null) throw new Refused("not recorded");
      var turn = turn(player, round, first, second);
      if (turn.equals(old)) return;
      history.push(new ArrayList<>(turns));
      turns.set(turns.indexOf(old), turn);
    - |
      if (history.isEmpty()) throw new Refused("nothing to undo");
      turns = history.pop();
    - |
      if (turns.isEmpty()) throw new Refused("nothing to reset");
      history.push(turns);
      turns = new ArrayList<>();
  edits:
    "Game(Map<?, ?> request) {}": |
      Deque<List<Map<String, Object>>> history = new ArrayDeque<>();

      Game(Map<?, ?> request) {}

      Map<String, Object> find(String player, int round) {
          for (var turn : turns) {
              if (turn.get("player").equals(player) && turn.get("round").equals(round)) return turn;
          }
          return null;
      }

      static int face(String text) {
          if (!text.matches(" *[1-6] *")) throw new Refused(text + " is not a face");
          return Integer.parseInt(text.trim());
      }

      static Map<String, Object> turn(String player, int round, String first, String second) {
          int a = face(first), b = face(second), score = a + b + (a == b ? 5 : 0);
          return Json.object(
              "player", player, "round", round, "faces", List.of(a, b), "score", score);
      }
    'var totals = Json.object("Ari", 0, "Bea", 0, "Cleo", 0);': |
      var totals = new TreeMap<>(Map.of("Ari", 0, "Bea", 0, "Cleo", 0));
      for (var turn : turns) {
          totals.merge((String) turn.get("player"), (int) turn.get("score"), Integer::sum);
      }
      int best = Collections.max(totals.values());
      var winners = totals.keySet().stream()
          .filter(p -> turns.size() == 9 && totals.get(p) == best);
    'false, "winners", List.of()': 'turns.size() == 9, "winners", winners.toArray()'

echo:
  actions:
    - System.out.print("{"); throw new Refused("no");
  edits:
    '"winner", winner': '"winner", winner, "queue", queue'
