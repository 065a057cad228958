format: 2
type: adventure
game: clowns
title: Last Laugh Motel
difficulty: Dangerous
difficulty_by_size: [Dangerous, Deadly, Dangerous, Dangerous, Gentle]
backdrop: motel
pitch: >-
  The night coach has stopped at a motel ninety miles from anywhere. A very small car pulls in
  beside it, and a clown gets out. Then another. That was an hour ago, and they are still getting
  out.
content_notes: [clowns, cartoon gore, player characters will die, infection, guns, heights, alcohol]

cast:
  - name: Bernadette
    about: School dinner lady, retired. Has put down bigger riots with a ladle.
    abilities: {cool: 3, run: 1, brawl: 3}
    weakness: cannot let bad manners pass
    items: [bat]
  - name: Kip
    about: Sells running shoes. Has been waiting all his life for them to matter.
    abilities: {cool: 1, run: 4, brawl: 1, brains: 1}
    weakness: has to be first at everything
    items: [knife]
  - name: Nurse Okafor
    about: Just off a double shift. This is not the worst thing she has seen today.
    abilities: {cool: 2, run: 2, brawl: 1, brains: 2}
    weakness: cannot walk past a patient
    items: [knife, bandages]
  - name: Wade
    about: Has a bunker with ten years of food in it, four hundred miles from here.
    abilities: {cool: 1, run: 2, shoot: 3, brawl: 1}
    weakness: must explain that he saw this coming
    items: [medium calibre gun]
  - name: Anjali
    about: A bride, as of noon. A former bride, as of the speeches. Kept the cake knife.
    abilities: {cool: 2, run: 2, brawl: 2, brains: 1}
    weakness: an open bar
    items: [{name: cake knife, use: melee, damage_dice: 3}, booze]
  - name: Mr Lindqvist
    about: Audits insurance claims. Last laughed in 1994, and has looked into why.
    abilities: {cool: 3, run: 1, shoot: 1, brains: 2}
    weakness: heights
    items: [low calibre gun, lucky charm]

items:
  - {name: wind-up key, use: melee, damage_dice: 5}

scenes:
  lobby:
    title: Vacancy
    text: >-
      Midnight. Your driver has gone to lie down in room 13, with the coach keys. Through the lobby
      window you watch a tiny yellow car, and the clowns climbing out of it. "Two hundred and six,"
      says the night clerk. "They haven't booked." One of them is eating the ice machine.
    notes: >-
      The car never empties, so no fight here can really be won, and the players should learn that
      early. There are three ways to live. They can get the keys and take the coach, climb the sign
      and wait for dawn, or shut the car door. Every escape from a fight earns a point. Say so the
      first time.
    objective: Get the coach keys from room 13.
    weakness:
      text: >-
        The clerk asks, with no hope at all, whether everything has been all right with your stay.
      then: >-
        {chooser} tells him, at length, with gestures. The last of them goes through the fire
        bucket's glass case. Still, there is a first aid tin in it.
      effects:
        - {do: harm, who: chooser, amount: 2}
        - {do: give, who: chooser, item: bandages}
    choices:
      - label: Look behind the desk
        check: {ability: brains, difficulty: 7}
        success:
          text: >-
            {chooser} finds the complaints procedure. It is loaded.
          effects: {do: give, who: chooser, item: shotgun}
        failure:
          text: >-
            {chooser} finds the bell, with an elbow. Outside, two hundred and seven heads turn.
      - label: Take the upstairs walkway
        text: >-
          The clerk says that he will stay with the desk. You will hear him a little later, briefly.
        go: walkway
      - label: Cut through the diner
        text: >-
          The clerk says that he will stay with the desk. You will hear him a little later, briefly.
        go: diner

  walkway:
    title: The Quiet Floor
    backdrop: corridor
    text: >-
      A man in a striped shirt is walking towards you against a strong wind. There is no wind.
      Behind him, a second one finishes pulling on a rope that is not there, and a real maid slides
      out of room 6.
    notes: >-
      A first fight, to teach the chart and the value of leaving. Mimes are slow, so nearly anyone
      who runs before they close in gets away. They also respect anything that is mimed well enough.
    objective: Get past the mimes. You do not have to beat them.
    foes: {kind: mime, count: 2}
    reinforcements:
      - text: A third mime comes up behind you, by an escalator that the motel does not have.
        foes: mime
    finds: [bandages]
    scenery:
      - name: the maid's trolley
        aim: hurt
        text: >-
          {who} takes a run-up. {target} braces against an invisible wall, and learns the
          difference.
      - name: the fire hose
        aim: hinder
        text: >-
          {who} turns it on. {target} has been walking against a wind for years, and is not ready
          for weather.
    fight:
      won:
        text: They die without a sound. You have to admire the commitment.
        go: room_13
      fled:
        text: You run. It feels wonderful. Why does nobody in films do this?
        effects: {do: award, who: everyone, reason: getting away}
        go: room_13
      choices:
        - label: Mime a door, and lock it
          check: {ability: brains, difficulty: 10}
          success:
            text: >-
              {chooser} swallows the key. The mimes pat the air, aghast. Rules are rules.
            go: room_13

  diner:
    title: All You Can Eat
    backdrop: diner
    text: >-
      An enormous clown has taken the sign over the buffet as a promise. He has had the eggs, the
      trays and most of the cook. In the next booth, a tramp clown is sadly salting a hand.
    notes: >-
      A Fat Clown sprays bile over anyone who is fighting it when it pops. Describe the gurgling and
      the strained buttons, so that they are warned. The kitchen is worth reaching by any means.
    objective: Get through to the kitchen.
    foes: [fat, hobo]
    reinforcements:
      - text: The dessert cabinet revolves, and there is another one in it.
        foes: fat
    weakness:
      text: There is a mess, a bar and a man in need of a doctor, and you have only a moment.
      then: >-
        {chooser} takes the moment, and feels much better for it. It is long enough for the toilet
        door to open.
      effects:
        - {do: spawn, kind: hobo}
        - {do: add_condition, who: chooser, condition: helped}
    scenery:
      - name: the deep-fat fryer
        aim: hurt
        text: >-
          {who} introduces {target} to the lunch rush.
      - name: the syrup dispenser
        aim: hinder
        text: >-
          {who} holds the lever down. It does say unlimited refills. {target} takes one step, and
          keeps it.
    fight:
      won:
        text: The buffet is now, in every sense, closed.
        go: kitchen
      fled:
        text: You go over the counter and through the hatch. You do not leave a tip.
        effects: {do: award, who: everyone, reason: getting away}
        go: kitchen
      choices:
        - label: Shout that there is more bacon outside
          check: {ability: cool, difficulty: 10}
          success:
            text: He wedges in the doorway like a cork, with the other one somewhere underneath.
            go: kitchen

  kitchen:
    title: Staff Only
    backdrop: diner
    text: >-
      A waitress is sitting in the walk-in freezer with an axe across her knees. "They come out as
      long as the car door's open," she says. "I watched one hold it for the next. Somebody raised
      them right." She is staying here. She has a cardigan.
    notes: >-
      This is the clue to the best ending. Darlene will not come, but she lends the axe. A quiet
      scene, so it is the time for first aid.
    objective: Catch your breath.
    asides: {set: knows_door}
    finds: [axe]
    choices:
      - label: Raid the dessert trolley
        check: {ability: brains, difficulty: 7}
        success:
          text: >-
            A lemon meringue, nine days old and hard as a kerb. {chooser} feels the balance of it.
          effects: {do: give, who: chooser, item: pie}
        failure:
          text: >-
            {chooser} lifts a silver lid. The head under it says "Ta-da."
          effects: {do: call, who: chooser, check: freak_out, modifier: 2}
      - label: Take the back stairs to room 13
        go: room_13

  room_13:
    title: Do Not Disturb
    backdrop: corridor
    text: >-
      Your driver is sitting on the bed with his back to you. "Just a scratch," he says. "Five
      minutes and we'll be on our way." His shoes have split. His feet are still coming. The keys
      are on his belt, next to a flower that was not there before.
    notes: >-
      Gus is about a minute from turning, and this shows the players what infection has in store for
      them. Either roll gets the keys quietly. On a failure he turns with the keys still on him.
    objective: Get the keys.
    calls: {check: freak_out, modifier: 4}
    weakness:
      text: >-
        Gus asks if he looks all right. He is a sick man, the minibar is open, and he has not said
        please.
      then: >-
        While {chooser} is busy being {chooser}, Gus takes off his cap to be polite. The top of his
        head comes with it.
      effects: {do: call, who: chooser, check: freak_out, modifier: 4}
    choices:
      - label: Talk him into handing them over
        check: {ability: cool, difficulty: 8}
        success:
          text: >-
            "She pulls to the left," says Gus. He pulls the keys from behind {chooser}'s ear, stares
            at his own hand, and locks himself in the bathroom.
          effects: {do: give, who: chooser, item: coach keys}
          go: balcony
        failure: gus
      - label: Snatch them and run
        check: {ability: run, difficulty: 9}
        success:
          text: >-
            The keys come away, followed by eleven knotted handkerchiefs. {chooser} does not stay
            for the rest.
          effects: {do: give, who: chooser, item: coach keys}
          go: balcony
        failure: gus

  gus:
    title: Your Driver Today
    backdrop: corridor
    text: >-
      Gus sneezes, and his nose stays that way. He stands up, trips over the bed, and puts his arm
      through the wall up to the shoulder. He seems as surprised as you are.
    notes: >-
      A Bumbling Clown is hurt only by a 6 and hits twice as hard. Running is right. The coach can
      be hot-wired without the keys, though it is harder.
    objective: Get the keys, or get out.
    foes: {kind: bumbling, name: Gus the Clown}
    reinforcements:
      - text: The people in room 14 have come to complain about the noise. They have changed.
        foes: {kind: hobo, count: 2}
    scenery:
      - name: the fold-away bed
        aim: hinder
        text: >-
          {who} kicks the catch. {target} is put away for the day.
      - name: the trouser press
        aim: hurt
        text: >-
          {who} shuts {target} in it, and selects Crisp.
      - name: the bedside drawer
        aim: search
        text: Somebody has hollowed out the Bible. {who} finds comfort in it.
    fight:
      won:
        text: >-
          You take the keys. Somebody says "Thank you, driver," because you were brought up
          properly.
        effects: {do: give, who: someone, item: coach keys}
        go: balcony
      fled:
        text: Behind you, Gus tries to follow, and you hear the fold-away bed fold away.
        effects: {do: award, who: everyone, reason: getting away}
        go: balcony
      choices:
        - label: Dive between his legs for the keys
          check: {ability: run, difficulty: 10}
          success:
            text: Gus bends to watch {chooser} go through, and somersaults out of the window.
            effects: {do: give, who: chooser, item: coach keys}
            go: balcony

  balcony:
    title: Five Hundred and Twelve
    text: >-
      From the balcony, the car park looks like a burst bag of sweets. The coach is on the far side.
      You could go round by the drained swimming pool, where someone is tuning a trumpet. Or there
      is the function room, where a banner says CONGRATULATIONS KEN AND LINDA.
    notes: >-
      The pool has three White Faces and their din. The function room has an Auguste in hiding, and
      supplies. Anyone who studies the car can work out what Darlene knows.
    objective: Pick a way down.
    finds: [{name: curtain pole, use: melee, damage_dice: 3}]
    choices:
      - label: Watch the little car for a while
        needs: {no_flag: knows_door}
        check: {ability: brains, difficulty: 7}
        success:
          text: >-
            The wind swings its door to, and for a moment nothing gets out. A clown hurries over and
            props it open again.
          set: knows_door
        failure:
          text: >-
            One gets out with a ladder. The next is on top of the ladder. It is, God help you, quite
            good.
          effects: {do: call, who: chooser, check: laughter, modifier: 3}
      - label: Go by the pool
        go: pool
      - label: Go by the function room
        go: function_room

  pool:
    title: The Deep End
    text: >-
      Three white-faced clowns in sequins stand in the empty pool with a trumpet, a saw and an
      accordion that is still partly a lifeguard. They have been waiting for an audience. The leader
      counts them in.
    notes: >-
      Three White Faces together can raise a din, once. Losing one ends the band. They are terrible
      snobs, and a cutting enough review sets them on each other.
    objective: Leave before the second number.
    foes: {kind: white_face, count: 3}
    reinforcements:
      - text: A tramp clown comes down the water slide, dry, with a long squeak.
        foes: hobo
    weakness:
      text: The only clear way is along the high board, and they are playing your song.
      then: >-
        {chooser} takes the high board, sings the chorus, and remembers about the water.
      effects:
        - {do: harm, who: chooser, amount: 2}
        - {do: add_condition, who: chooser, condition: helped}
    finds: [machete]
    scenery:
      - name: the diving board
        aim: hurt
        text: >-
          {who} comes off the top board, tucks, and enters {target} with hardly a splash.
      - name: the pool cover
        aim: hinder
        text: >-
          {who} presses the button. It closes over {target} at walking pace, and the band plays on
          underneath.
      - name: the lifeguard's whistle
        aim: help
        text: >-
          {who} blows it and shouts "No running." Everybody feels that somebody is in charge.
    fight:
      won:
        text: The accordion breathes out for a long time.
        go: laundry
      fled:
        text: You walk out during the solo. It is the cruellest thing that anyone does all night.
        effects: {do: award, who: everyone, reason: getting away}
        go: laundry
      choices:
        - label: Tell the trumpet that the saw is carrying him
          check: {ability: brains, difficulty: 10}
          success:
            text: The band splits up over artistic differences, and then splits up further.
            go: laundry

  function_room:
    title: Ken and Linda
    backdrop: theatre
    text: >-
      Forty years married, and all their friends came. They are all still here, in paper hats, very
      quiet. The glitter ball turns. Somebody has tied Ken and Linda into a poodle.
    notes: >-
      The Auguste is in the cake. Searching the presents risks waking it, and so does a clumsy
      crossing. Give them every chance to notice that the cake is breathing.
    objective: Cross the dance floor.
    calls: {check: freak_out, modifier: 3}
    weakness:
      text: The bar is free, the guests need help, and the cake is a very long way up.
      then: >-
        {chooser} lingers, and is pulled into a conga. It is some time before it becomes clear who
        is holding the others up. There is a bottle in it, at least.
      effects:
        - {do: call, who: chooser, check: freak_out, modifier: 4}
        - {do: give, who: chooser, item: booze}
    choices:
      - label: Open the presents
        check: {ability: brains, difficulty: 8}
        success:
          text: >-
            "To Ken, for the hedge." {chooser} lifts it out of the tissue paper. It has a full tank.
          effects: {do: give, who: chooser, item: chainsaw}
        failure:
          text: >-
            {chooser} opens a musical card.
          go: cake
      - label: Tiptoe through the balloons
        check: {ability: run, difficulty: 9}
        success:
          text: Not one pops. As the door closes behind you, the cake sighs with disappointment.
          go: laundry
        failure:
          text: Pop.
          go: cake

  cake:
    title: Surprise
    backdrop: theatre
    text: >-
      The top comes off the cake. What climbs out has a red nose, a tiny hat and a microphone.
      "Lovely crowd," it says, looking round at the bodies. "Bit stiff. And what do YOU do for a
      living?"
    notes: >-
      An Auguste is quick, hard to hit, and taunts. Do the taunts yourself, as crowd work, and aim
      them at the characters' weaknesses. Its stooge is under the top table.
    objective: Do not be part of the act.
    foes:
      - {kind: auguste, name: Uncle Giggles}
      - {kind: hobo, hidden: true}
    finds: [booze]
    scenery:
      - name: the glitter ball
        aim: hurt
        text: >-
          {who} unties the cord. For a moment {target} has never looked lovelier.
      - name: the microphone lead
        aim: hinder
        text: >-
          {who} gives it a tug. {target} goes over in mid-sentence, and the room is spared the end
          of it.
    fight:
      won:
        text: He has died on stage before, but never so thoroughly.
        go: laundry
      fled:
        text: >-
          "Was it something I ate?" he calls after you.
        effects: {do: award, who: everyone, reason: getting away}
        go: laundry
      choices:
        - label: Heckle
          check: {ability: cool, difficulty: 11}
          success:
            text: >-
              "Heard it," says {chooser}. He climbs back into the cake and pulls the lid down.
            go: laundry

  laundry:
    title: Fresh Towels
    backdrop: cellar
    text: >-
      You wedge the laundry door with a trolley. It is warm in here, and smells of nothing awful.
      Through the vent you can see the coach, the tall neon sign with its little ladder, and the
      yellow car, still politely unloading.
    notes: >-
      The last quiet scene. Let them patch up and say their goodbyes, then lay out the choices
      plainly. Anyone who fell is replaced by a passenger who has been hiding in a dryer.
    objective: Decide how this ends.
    finds: [medicine]
    weakness:
      text: It is safe here. It would be so easy to give in to it, just for a minute.
      then: >-
        {chooser} gives in, leans back with a sigh, and finds out which one is the steam press.
        Somebody left this in a pocket.
      effects:
        - {do: harm, who: chooser, amount: 2}
        - {do: give, who: chooser, item: lucky charm}
    choices:
      - label: Make disguises from the lost property
        check: {ability: brains, difficulty: 9}
        success:
          text: >-
            Golf trousers, a bath mat and a lot of toothpaste. It is upsetting how little it takes.
          set: disguised
        failure:
          text: You look like people wearing towels.
      - label: Stroll out in disguise
        needs: {flag: disguised}
        check: {ability: cool, difficulty: 8}
        success:
          text: One of them honks at {chooser}, who honks back. You will never speak of it.
          go: forecourt
        failure:
          text: One of them offers a flower to sniff, and {chooser} flinches like an amateur.
          go: car_park
      - label: Make a dash across the car park
        go: car_park

  car_park:
    title: Eight Hundred and Ninety
    text: >-
      It is sixty yards. You have done ten when a shoe squeaks, and the squeak spreads outwards
      through the dark like a rumour.
    notes: >-
      They keep coming. Anyone who runs at once has a good chance, and anyone who stays to fight
      will meet the next lot. Crossing together is slower, and brings along whoever cannot run.
    objective: Run.
    foes: [{kind: hobo, count: 3}, white_face]
    reinforcements:
      - turn: 3
        text: Eight hundred and ninety-four, eight hundred and ninety-five.
        foes: [mime, fat]
    scenery:
      - name: the luggage cart
        aim: objective
        text: >-
          {who} gets everyone aboard and kicks off. It has one bad wheel, which takes you round most
          of them.
      - name: the car park barrier
        aim: hinder
        text: >-
          {who} feeds it a coin. It lifts {target} by the braces, and waits for a car.
      - name: the ice machine
        aim: hurt
        text: >-
          {who} tips what is left of it off the kerb. {target} gets it on the rocks.
    task:
      text: Cross the car park
      successes: 3
      done:
        text: >-
          {chooser} brings up the rear, over the last bonnet. You have left no one behind, and a
          good deal of sleeve.
        go: forecourt
    fight:
      won:
        text: Six down. In that time, eleven more got out of the car.
        go: forecourt
      fled:
        text: You have never run like it. Somewhere, a games teacher stirs in his sleep.
        effects: {do: award, who: everyone, reason: getting away}
        go: forecourt

  forecourt:
    title: Pump Number Two
    text: >-
      You crouch behind the petrol pumps. The coach is on your left, and the ladder up the sign is
      on your right. Straight ahead is the little car, with its door wide open and fairground music
      coming from a long way down inside.
    notes: >-
      The coach is the plain way out. The sign is a siege, and only a half victory. The door is the
      hardest, and the only one that helps anybody else.
    objective: Choose, quickly.
    choices:
      - label: Take the coach
        needs: {item: coach keys}
        check: {ability: cool, difficulty: 8}
        success:
          text: It starts first time. {chooser} indicates, out of habit, and pulls out over a tuba.
          go: road
        failure:
          text: >-
            {chooser} drops the keys, finds them, and floods the engine.
          go: coach
      # Of two choices with one label, the first that is open is offered.
      - label: Take the coach
        text: You have no keys, but somebody has seen this done with two wires in a film.
        go: coach
      - label: Climb the sign
        go: sign
      - label: Shut that door
        needs: {flag: knows_door}
        go: little_car

  coach:
    title: Please Do Not Distract the Driver
    text: >-
      The engine coughs and dies. In the mirror, the door of the coach toilet folds open, and they
      start coming down the aisle, checking tickets.
    notes: >-
      Anyone may spend their action on the engine. Those who abandon the coach end up at the sign.
    objective: Start the engine.
    foes: [white_face, {kind: hobo, count: 2}]
    reinforcements:
      - turn: 3
        text: Something falls in through the skylight, and apologises to nobody.
        foes: bumbling
    scenery:
      - name: the driver's thermos
        aim: objective
        text: >-
          {who} pours Gus's coffee into the tank. The engine sits up.
      - name: the reclining seat
        aim: hinder
        text: >-
          {who} reclines, all the way, without asking. {target} will not be using the tray table.
      - name: the emergency hammer
        aim: hurt
        text: It says to break glass in an emergency. {who} feels that {target} is close enough.
    task:
      text: Get the engine going
      successes: 3
      done:
        text: >-
          It roars. {chooser} stamps on the pedal, and everything that was standing in the aisle
          leaves by the back window.
        go: road
    fight:
      won:
        text: With nobody biting you, it starts quite easily.
        go: road
      fled:
        text: You leave by the emergency window. The sign is the only thing left to run to.
        effects: {do: award, who: everyone, reason: getting away}
        go: sign

  road:
    title: Objects in the Mirror
    backdrop: highway
    text: >-
      Open road. Somebody starts to laugh, and is asked not to. Then a red nose rises slowly into
      the wing mirror. It is on a unicycle. You are doing seventy.
    notes: >-
      One last scare, and one roll. On a failure the coach goes into the ditch, which may finish the
      wounded.
    objective: Lose him.
    choices:
      - label: Brake
        check: {ability: cool, difficulty: 8}
        success:
          text: >-
            He goes by with a look of dawning respect, and is a dot, and is a small distant honk.
          go: end_of_the_line
        failure:
          text: >-
            She pulls to the left. The coach rolls twice, lands on its wheels and, to everyone's
            surprise, keeps going.
          effects: {do: harm, who: everyone, amount: 8}
          go: end_of_the_line
      - label: Open the luggage hold
        check: {ability: brains, difficulty: 8}
        success:
          text: Forty suitcases. He manages to juggle the first six.
          go: end_of_the_line
        failure:
          text: Wrong lever. That was the door. He gets in a good few bites before the low bridge.
          effects: {do: harm, who: everyone, amount: 8}
          go: end_of_the_line

  sign:
    title: No Vacancy
    text: >-
      You are eighty feet up, on a ledge behind the second L. The sky is just turning grey. The only
      other way down is a power cable that stops well short of the ground. Below, the clowns confer,
      and then begin to stand on each other's shoulders.
    notes: >-
      They must last four turns, until the sun is up. Fleeing here means the cable, which is one
      roll for all their lives. Warn them.
    objective: Last until dawn.
    foes: [{kind: hobo, count: 2}, white_face]
    reinforcements:
      - turn: 2
        text: The top of the pyramid arrives, and takes a bow.
        foes: auguste
    weakness:
      text: It is a very long way down, and there is time to think about it.
      then: >-
        {chooser} thinks about it, out loud, and comes out the other side a new person. The noise
        brings one up the ladder.
      effects:
        - {do: spawn, kind: hobo}
        - {do: add_condition, who: chooser, condition: helped}
    scenery:
      - name: the loose letter O
        aim: hinder
        text: >-
          {who} drops it neatly over {target}, and would have won a goldfish. You are now on top of
          a MTEL.
      - name: the live wire
        aim: hurt
        text: >-
          {who} offers it to {target}, who cannot refuse a handshake. For a moment there are
          vacancies.
      - name: the first grey light
        aim: help
        text: >-
          {who} points east. It is only a little, but everyone has another look at the idea of
          living.
    fight:
      won:
        text: The pyramid sways, thinks about it, and goes over like a felled tree.
        go: late_checkout
      survived:
        turns: 4
        text: >-
          The sun comes up. Far away a ringmaster's whistle blows, and every painted head turns
          east.
        go: late_checkout
      fled:
        text: >-
          You loop your belts over the cable and step off, one after another, with very little
          dignity.
        effects: {do: award, who: everyone, reason: getting away}
        go: cable

  cable:
    title: The Flying Guests
    text: >-
      You whizz over a thousand upturned faces. They go "Ooh." The end of the cable is coming up
      fast, and under it are a laundry cart, an awning and a great deal of concrete. A drum begins
      to roll. Miss, and you will not be getting up.
    notes: >-
      One roll for everyone. A miss costs 12 hit points, which few of them have. The clowns do not
      interfere, because they respect an act.
    objective: Land on something soft.
    choices:
      - label: Work out when to let go
        check: {ability: brains, difficulty: 9}
        success:
          text: >-
            "Now," says {chooser}. You drop into the laundry cart, which rolls gently away down the
            hill, to warm applause.
        failure:
          text: >-
            {chooser} forgot to carry the one.
          effects: {do: harm, who: everyone, amount: 12}
        go: late_checkout
      - label: Swing for the awning
        check: {ability: run, difficulty: 9}
        success:
          text: >-
            You bounce over the fence into a ditch, where you lie very still. The clowns hold up
            scores.
        failure:
          text: It is a painting of an awning.
          effects: {do: harm, who: everyone, amount: 12}
        go: late_checkout

  little_car:
    title: One Thousand
    text: >-
      Up close, it comes to your knee, and has a wind-up key in the back as big as a spade. A clown
      in a doorman's coat is holding it open. Inside, a queue winds down and down, under strings of
      bulbs, towards a striped tent the size of a city.
    notes: >-
      Anyone may spend their action on the door. The tent and the wind-up key are the hooks for the
      sequel, The Greatest Show Left. Those who run can still reach the sign.
    objective: Shut the door.
    foes: [{kind: auguste, name: The Doorman}, {kind: hobo, count: 2}]
    reinforcements:
      - turn: 2
        text: The thousandth clown gets out. Balloons fall. He has won a hamper.
        foes: bumbling
    scenery:
      - name: the velvet rope
        aim: hinder
        text: >-
          {who} hooks it across, and tells {target} that it is a private party. It is not on the
          list. It knows that it is not.
      - name: the petrol pump
        aim: hurt
        text: >-
          {who} fills {target} up, and checks the oil with a lighter.
      - name: the wheel clamp
        aim: objective
        text: >-
          {who} snaps it on. From a long way down inside comes the sound of a thousand people being
          told that there is a delay.
    task:
      text: Shut the door
      successes: 4
      done:
        text: >-
          {chooser} slams it on a great many fingers, and wrenches out the key.
        effects: {do: give, who: chooser, item: wind-up key}
        go: child_lock
    fight:
      won:
        text: You close it gently, and pull out the key.
        effects: {do: give, who: someone, item: wind-up key}
        go: child_lock
      fled:
        text: It was a nice idea. You make for the sign.
        effects: {do: award, who: everyone, reason: getting away}
        go: sign

endings:
  end_of_the_line:
    title: The End of the Line
    backdrop: highway
    text: >-
      The coach rolls into the city at dawn, only twenty minutes late. The streets are very quiet.
      In the multi-storey across the road, on every level, in every space, there is a tiny yellow
      car.
    notes: The survivors can go on into The Greatest Show Left.
  child_lock:
    title: The Child Lock
    text: >-
      All over the car park, clowns sag like old balloons. The car rocks a little, and is still. You
      have saved the county. Then you notice the number plate, which says 14 OF 600.
    notes: >-
      The survivors can go on into The Greatest Show Left. Whoever has the wind-up key should keep
      it.
  late_checkout:
    title: Late Checkout
    result: mixed
    text: >-
      By full daylight they have gone, in single file, towards the city. There is nothing left of
      the motel but the desk. On it is your bill, with a charge for the damage.
    notes: The survivors can go on into The Greatest Show Left, on foot.
  room_for_more:
    title: Room for One More
    result: loss
    text: >-
      At sunrise the clowns climb back into the little car, one by one. It takes a bit longer than
      it did to get out. The last few are wearing your shoes, and already they are far too small.
wipeout: room_for_more
