# Correct pages: the reference pages, edited to take other readings that the rules permit.
readings:
  - id: animated
    source: pages/bank-it.html
    description: >
      A roll commits when its CSS animation ends, and input is ignored until then. Buttons act on
      pointerdown or a key. The die goes blank after a 1. A theme is kept in local storage.
    only: [fixture-trace, stale-callback, single-activation, key-repeat, keyboard, unsaved, face-shown/each-face/4_1]
    edits:
      - old: '  byId(id).addEventListener("click", () => perform(action));'
        new: |
          const die = byId("die");
          const act = () => {
            if (byId(id).disabled || die.onanimationend) return;
            if (action !== roll) return perform(action);
            animateDie(true);
            die.onanimationend = () => { die.onanimationend = null; perform(roll); };
          };
          byId(id).addEventListener("pointerdown", act);
          byId(id).addEventListener("click", (event) => event.detail === 0 && act());
      - {old: "  animateDie(action === roll && !outcome.refused);", new: ""}
      - {old: "  game.face = face;", new: "  game.face = face === 1 ? null : face;"}
      - {old: "const TARGET = 20;", new: 'const TARGET = 20; localStorage.look = "light";'}

  - id: merged
    source: pages/bank-it.html
    description: >
      The ledger is newest first, merges a turn's rolls and has no row for a Hold on 0. Roll is
      disabled at the queue's end, with the message given then. No cursor is shown. Reset asks.
    only: [ledger-*, exhausted*, reset, queue-order]
    edits:
      - old: "  game.ledger.push({ actor, action, before, after: snapshot() });"
        new: |
          const [last] = game.ledger;
          if (action === "Hold" && before.subtotal === 0) return;
          if (action !== "Hold" && before.subtotal > 0) {
            Object.assign(last, { action: `${last.action}, ${action.slice(5)}`, after: snapshot() });
          } else {
            game.ledger.unshift({ actor, action, before, after: snapshot() });
          }
      - {old: 'byId("roll").disabled = over;', new: 'byId("roll").disabled = over || isExhausted();'}
      - old: "  return accept(describeRoll(actor, face, before));"
        new: '  return accept(isExhausted() ? "That was the last one; please supply further faces." : "");'
      - {old: "<dl><dt>Queue cursor", new: "<dl hidden><dt>Queue cursor"}
      - old: 'onClick("reset", reset);'
        new: 'byId("reset").onclick = () => confirm("Start over?") && perform(reset);'

  - id: fixed-queue
    source: pages/bank-it.html
    description: The queue cannot be edited, and double clicks are debounced.
    only: [fixture-*, hold-banks, controls]
    not_tested: [bank-it.fixture-staged/*, bank-it.hold-banks/adds-*, bank-it.controls/start-works]
    edits:
      - {old: '<input id="queue"', new: '<input readonly id="queue"'}
      - old: '  byId(id).addEventListener("click", () => perform(action));'
        new: |
          let last = -Infinity;
          byId(id).addEventListener("click", (event) => {
            if (event.timeStamp - last > 400) perform(action);
            last = event.timeStamp;
          });

  - id: queue-slots
    source: pages/bank-it.html
    description: The queue has a field for each entry, each with its own Remove button.
    only: [fixture-staged, exhausted, invalid-face, controls]
    edits:
      - old: '<input id="queue" type="text" spellcheck="false" aria-describedby="queue-hint">'
        new: '<input id="queue" hidden><div id="slots"></div><button id="more" type="button">Add a face</button>'
      - old: '  const text = byId("queue").value;'
        new: '  const text = [...byId("slots").querySelectorAll("input")].map(({ value }) => value).join();'
      - old: 'onSubmit("queue-form", startWithQueue);'
        new: |
          onSubmit("queue-form", startWithQueue);
          const addSlot = (face) => byId("slots").insertAdjacentHTML("beforeend", `<p>
            <input aria-label="Entry" size="3" value="${face}">
            <button type="button" onclick="this.parentNode.remove()">Remove</button>`);
          DEFAULT_QUEUE.split(", ").forEach(addSlot);
          byId("more").onclick = () => addSlot("");

  - id: checked-at-load
    source: pages/bank-it.html
    description: >
      A queue with a bad entry is refused whole. The cards are centered, the queue field shows its
      focus by the caret alone, and the original is played to "100pts".
    only: [invalid-face/ledger, left-aligned, focus, attribution]
    edits:
      - old: "  game = newGame(parseQueue(text));"
        new: |
          if (!parseQueue(text).every(isFace)) return refuse("That queue has an invalid entry.");
          game = newGame(parseQueue(text));
      - old: "  label { display"
        new: "  .card { text-align: center; } input:focus-visible { outline: none; }\n  label { display"
      - {old: "a target of 100.", new: "100pts."}

  - id: cover-and-tabs
    source: pages/bank-it.html
    description: >
      A cover has to be clicked away, and the credit is in a tab panel. Markup splits the name of
      Roll, and a picture's text is the name of Hold.
    only: [attribution, controls, keyboard, width-360, fixture-early-hold]
    edits:
      - old: "<main>"
        new: |
          <div style="position: fixed; inset: 0; z-index: 9; background: white">
            Welcome to the table. <button onclick="this.parentNode.remove()">Let me in</button>
          </div>
          <main><div role="tablist">
            <button role="tab" aria-controls="why" onclick="why.hidden = false">Background</button>
          </div>
      - old: "<section class=\"reading\">\n    <h2>Why"
        new: '<section id="why" role="tabpanel" hidden><h2>Why'
      - {old: '"button">Roll<', new: '"button">Ro<b>l</b>l<'}
      - {old: '"button">Hold<', new: '"button"><img alt="Hold" width="20" height="20" src="data:,"><'}

  - id: drawn-on-demand
    source: pages/bank-it.html
    description: >
      It opens with a modal dialog. The ledger and the credit are not in the document until a
      button asks for them. The banks are drawn by a posted task, in a closed shadow root.
    only: [attribution, ledger-rows, fixture-trace]
    edits:
      - old: "perform(reset);\n</script>"
        new: |
          const onDemand = (label, part) => {
            const button = textElement("button", label);
            part.replaceWith(button);
            button.onclick = () => button.after(part);
          };
          const rows = byId("ledger-rows");
          renderLedger = () => rows.replaceChildren(...game.ledger.map(ledgerRow));
          onDemand("Show history", byId("ledger"));
          onDemand("Where this comes from", document.querySelector(".reading"));
          const [host, { port1, port2 }] = [document.createElement("div"), new MessageChannel()];
          const banks = host.attachShadow({ mode: "closed" });
          byId("seat-a").parentNode.before(host);
          byId("seat-a").parentNode.style.display = "none";
          port1.onmessage = ({ data }) => data ? port2.postMessage(data - 1)
            : (banks.innerHTML = `<p>Bank A: ${game.banks.A}<p>Bank B: ${game.banks.B}`);
          renderControls = ((draw) => () => draw(port2.postMessage(3)))(renderControls);
          perform(reset);
          document.body.insertAdjacentHTML("beforeend",
            '<dialog>Read this first.<form method="dialog"><button>Fine</button></form></dialog>');
          document.querySelector("dialog").showModal();
          </script>

  - id: prose-in-a-shadow-root
    source: pages/bank-it.html
    description: Its only paragraph is inside a component.
    only: [left-aligned]
    edits:
      - old: "</main>"
        new: |
          </main><style>p:not(#message), li, .cases { display: none }</style>
          <div><template shadowrootmode="open">
            <p>Roll for as long as you dare, and hold before a one comes up. This shortens
              <a href="https://jennykraft.de/projects/pig-dice-game/">Jenny Kraft's Pig</a>, played to 100.</p>
          </template></div>

  - id: late-answers
    source: pages/pebble-pair.html
    description: >
      The reset happens on the dialog's close event, a restored page reloads itself, Undo is
      disabled during an edit, and a row's Add commits what was typed.
    only: [reset*, page-show, undo-discards-input, row-add]
    edits:
      - old: 'onClick("clear", clearScores);'
        new: |
          byId("clear").onclick = () => byId("reset-dialog").close("yes");
          byId("reset-dialog").addEventListener("close", ({ target }) => {
            if (target.returnValue === "yes") perform(clearScores);
            target.returnValue = "";
          });
      - {old: '"pageshow", () => perform(startGame)', new: '"pageshow", (e) => e.persisted && location.reload()'}
      - {old: 'byId("undo").disabled = undoStack', new: 'byId("undo").disabled = locked || undoStack'}
      - {old: "  return accept(`Type the faces for ${slotName(slot)}.`, \"first\");", new: "  return submitEntry();"}

  - id: log-of-changes
    source: pages/pebble-pair.html
    description: A list keeps the faces that each turn was first given.
    only: [edit-lock, edit-cancel, correction]
    edits:
      - old: "function renderControls() {"
        new: |
          function renderControls() {
            window.log ??= document.body.appendChild(document.createElement("ol"));
            const names = SLOTS.map(({ player, round }) => `${player} round ${round} was set to`);
            SLOTS.forEach((slot, at) => {
              const item = [...log.children].find((each) => each.textContent.startsWith(names[at]));
              if (!facesAt(slot)) item?.remove();
              else if (!item) log.append(textElement("li", `${names[at]} ${facesAt(slot).join(", ")}`));
            });

  - id: narrow-fields
    source: pages/pebble-pair.html
    description: One die is a number field, and the other takes one character.
    only: [face-accepted, face-rejected/either-die/7, face-rejected/either-die/3x, text-only]
    not_tested: ["pebble-pair.face-accepted/*%20*", pebble-pair.face-accepted/in-a-*, "*/3x"]
    edits:
      - {old: '<input id="first" type="text"', new: '<input id="first" type="number"'}
      - {old: '<input id="second" type="text"', new: '<input id="second" maxlength="1"'}

  - id: bare-editor
    source: pages/pebble-pair.html
    description: The sheet and Undo are hidden during an edit.
    only: [edit-lock, undo-discards-input]
    not_tested: [pebble-pair.undo-discards-input/open-edit]
    edits:
      - old: 'byId("cancel").hidden = !locked;'
        new: 'byId("cancel").hidden = !locked; byId("sheet").hidden = byId("undo").hidden = locked;'
