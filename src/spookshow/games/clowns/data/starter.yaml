# A small adventure to edit into your own. Check it with `spookshow validate`, and watch it play
# itself with `spookshow play --auto`. docs/adventures.md explains every key.
format: 2
type: adventure
game: clowns
title: Spin Cycle
pitch: It is 2 a.m. at the launderette, and something in dryer six is honking.
content_notes: [clowns, cartoon gore]

# Ready-made PCs, with 7 points of abilities each. Those whom nobody picks are the replacements.
cast:
  - name: Dot
    about: Night attendant. Has seen worse in the lint trap.
    abilities: {cool: 2, run: 1, brawl: 3, brains: 1}
    weakness: cannot leave a mess
    items: [bat]
  - name: Ravi
    about: A student, down to his last sock.
    abilities: {cool: 1, run: 3, shoot: 1, brains: 2}
    weakness: the dark
    items: [knife, bandages]

# Play starts with the first scene. Only the GM sees the notes.
scenes:
  launderette:
    title: Dryer Six
    text: The dryer stops. Its door swings open. One enormous shoe feels for the floor.
    notes: The mimes are still climbing out, so there is time for one good idea.
    objective: Get out with your skin, if not your shirts.
    weakness: The lights flicker over a floor strewn with other people's washing.
    finds: [machete]
    choices:
      - label: Search the lost property box
        check: {ability: brains, difficulty: 7}
        success:
          text: "{chooser} finds nine gloves and the key to the van."
          effects: [{do: give, who: chooser, item: van key}]
        failure:
          text: Gloves. Only gloves.
      - label: Slip out of the back door
        go: alley
      - label: Stand your ground
        go: mimes

  mimes:
    title: A Full Load
    text: Two mimes unfold from the drum, warm and crackling with static.
    objective: Beat them or get away.
    # Foes make it a fight. Noise draws the reinforcements.
    foes: [{kind: mime, count: 2}]
    # Each piece of scenery can be used once, and does most for its aim.
    scenery:
      - {name: the mangle, aim: hurt, text: "{who} turns the handle. {target} comes out flat."}
    reinforcements:
      - text: Dryer seven pings.
        foes: [hobo]
    fight:
      won: {text: The floor will need mopping., set: stood_firm, go: alley}
      fled: alley

  alley:
    title: The Alley
    text: The delivery van is parked by the bins. The bins are giggling.
    calls: [{check: freak_out, modifier: 3}]
    choices:
      - label: Take the van
        needs: {item: van key}
        go: clean_getaway
      - label: Run for the main road
        check: {ability: run, difficulty: 8}
        success: clean_getaway
        failure: hung_out

endings:
  clean_getaway:
    title: A Clean Getaway
    text: Dawn finds you three towns away, smelling of spring meadow.
    asides:
      - needs: {flag: stood_firm}
        text: The greasepaint never does come out.
  hung_out:
    title: Hung Out to Dry
    result: mixed
    text: You spend the night up a drainpipe, being juggled at.
  folded:
    title: Folded
    result: loss
    text: The morning shift finds you in neat piles.
# The ending for when everyone is down.
wipeout: folded
