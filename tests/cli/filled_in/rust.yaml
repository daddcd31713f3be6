# What completes each starter: `actions` replace its stubs in turn, and `edits` other text.
# `echo` makes Bank it show its queue, and print a brace and refuse at a Roll.
stub: Err(Stop::Unsupported)

bank-it:
  actions:
    - |
      if self.winner.is_some() {
          return refuse("the game is over");
      }
      let Some(entry) = self.queue.get(self.cursor) else {
          return refuse("more fixture data is required");
      };
      match entry.whole() {
          Some(1) => (self.subtotal, self.active) = (0, 1 - self.active),
          Some(face @ 2..=6) => self.subtotal += face,
          _ => return refuse(format!("{entry} is not a face")),
      }
      self.cursor += 1;
      Ok(())
    - |
      if self.winner.is_some() {
          return refuse("the game is over");
      }
      self.banks[self.active] += std::mem::take(&mut self.subtotal);
      if self.banks[self.active] >= 20 {
          self.winner = Some(self.active);
      } else {
          self.active = 1 - self.active;
      }
      Ok(())
    - |
      *self = Game { queue: self.queue.clone(), ..Game::default() };
      Ok(())

pebble-pair:
  actions:
    - |
      let is_filled = self.turns.iter().any(|t| t.player == player && t.round == round);
      if is_filled || !PLAYERS.contains(&player) || !(1..=3).contains(&round) {
          return refuse("no such empty slot");
      }
      let turn = turn(player, round, faces)?;
      self.history.push(self.turns.clone());
      self.turns.push(turn);
      Ok(())
    - |
      let Some(at) = self.turns.iter().position(|t| t.player == player && t.round == round) else {
          return refuse("not recorded");
      };
      let turn = turn(player, round, faces)?;
      if turn != self.turns[at] {
          self.history.push(self.turns.clone());
          self.turns[at] = turn;
      }
      Ok(())
    - |
      let Some(turns) = self.history.pop() else { return refuse("nothing to undo") };
      self.turns = turns;
      Ok(())
    - |
      if self.turns.is_empty() {
          return refuse("nothing to reset");
      }
      self.history.push(std::mem::take(&mut self.turns));
      Ok(())
  edits:
    "turns: Vec<Turn>,": "turns: Vec<Turn>, history: Vec<Vec<Turn>>,"
    "impl Game {": |
      fn turn(player: &str, round: i32, texts: [&str; 2]) -> Result<Turn, Stop> {
          let face = |text: &str| match text.trim().as_bytes() {
              [digit @ b'1'..=b'6'] => Ok(i32::from(digit - b'0')),
              _ => refuse(format!("{text} is not a face")),
          };
          let (a, b) = (face(texts[0])?, face(texts[1])?);
          let score = a + b + if a == b { 5 } else { 0 };
          Ok(Turn { player: player.into(), round, faces: [a, b], score })
      }

      impl Game {
    "let totals = [0, 0, 0];": |
      let totals: [i32; 3] =
          PLAYERS.map(|p| self.turns.iter().filter(|t| t.player == p).map(|t| t.score).sum());
    "let winners: Vec<&str> = vec![];": |
      let wins = |i: &usize| self.turns.len() == 9 && totals.iter().all(|t| *t <= totals[*i]);
      let winners: Vec<&str> = (0..3).filter(wins).map(|i| PLAYERS[i]).collect();

echo:
  actions:
    - print!("{{"); std::io::Write::flush(&mut std::io::stdout()).unwrap(); refuse("no")
  edits:
    '("subtotal",': '("queue", Json::list(self.queue.clone())), ("subtotal",'
