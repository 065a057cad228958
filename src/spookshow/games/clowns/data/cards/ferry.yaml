format: 2
type: pack
game: clowns

cards:
  ferry:
    role: setting
    content_notes: [deep water]
    name: The night ferry
    backdrop: ferry
    titles: ['Roll On, Roll Off', All Hands and Feet]
    words:
      marquee: the Night Ferry
      place: the ship
      lair: the Neptune Lounge
      tannoy: the ship's loudspeakers
      staff: a steward
      locals: passengers
    pitch: >-
      It is eleven hours to Rotterdam, and the sea is getting up. Down on the car deck, a
      circus lorry has been left in gear with something knocking in the back.
    cast:
      - name: Purser Nkemelu
        about: Has told nine thousand people that they cannot go back to their cars.
        abilities: {cool: 3, run: 1, shoot: 2, brawl: 1}
        weakness: regulations
        items:
          - {name: flare pistol, use: ranged, damage_dice: 3}
      - name: Shaz
        about: >-
          Chief bridesmaid. Set out with fourteen hens, and intends to bring back at least
          six.
        abilities: {cool: 2, run: 2, brawl: 3}
        weakness: any drink with an umbrella in it
        items: [bat, booze]
      - name: Piet
        about: Drives tulips one way and offal the other. Rinses in between.
        abilities: {cool: 2, run: 1, brawl: 4}
        weakness: will not leave his lorry
        items:
          - {name: tyre iron, use: melee, damage_dice: 3}
      - name: Miss Pym
        about: >-
          Is taking thirty children to see a battlefield, and thinks that this will do.
        abilities: {cool: 3, run: 1, brawl: 1, brains: 2}
        weakness: has to count everybody
        items: [knife, bandages]
      - name: Ricky Sparkle
        about: The cabaret. Has been dodging thrown objects twice nightly since 1998.
        abilities: {cool: 1, run: 4, shoot: 1, brawl: 1}
        weakness: takes requests
        items:
          - {name: microphone stand, use: melee, damage_dice: 3}
      - name: Anouk
        about: Has sailed round the world alone. Is sick on anything with a gift shop.
        abilities: {cool: 1, run: 2, shoot: 2, brains: 2}
        weakness: the smell of chips
        items:
          - {name: spear gun, use: ranged, damage_dice: 2}
    endings:
      escape:
        title: Foot Passengers
        result: mixed
        text: >-
          A trawler picks you up at dawn, and puts you with the haddock. Far off, the ferry
          sails on with all its lights burning and {villain} at the rail. It docks at eight.
          It has never been on time before.

  muster:
    role: opening
    when: {setting: ferry}
    scene:
      title: Seven Short Blasts
      text: >-
        Two in the morning, in the reclining seats, which do not. The emergency signal is
        seven short blasts and one long one. You count seven short blasts and a slide whistle.
        Outside the window, the captain goes by, downwards, followed by his hat.
      notes: >-
        The lifeboats are at the stern, and the only way aft is through the Neptune Lounge.
        Tilt the floor whenever things are going too well.
      objective: Get to the lifeboats.
      asides:
        needs:
          at_least: {xp: 1}
        text: After last time, {chooser} had thought that it might be better abroad.
      choices:
        - label: Look under your seat
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              There is no life jacket, but {chooser} finds what the last passenger did not
              want to take through customs.
            effects: {do: give, who: chooser, item: machete}
          failure:
            text: >-
              {chooser} finds a life jacket, and pulls the toggle. It makes a long, rude noise.
            effects: {do: call, check: laughter, who: chooser, modifier: 4}

  duty_free:
    role: fight
    when: {setting: ferry}
    way: Go through the duty-free shop
    lure: The duty-free shop is open, and you can smell it from here.
    crowd: white_face
    scene:
      title: Pour Homme
      text: >-
        White-faced clowns have taken over the perfume counter, where nobody has noticed any
        difference. They glide towards you with their heads on one side. One has an atomiser.
        It is labelled "Despair", and it is eating through the glove.
      notes: >-
        Three White Faces together can raise a din. They cannot bear a customer who knows
        the price ashore.
      objective: Get out without trying anything.
      foes: {kind: white_face, count: 2}
      reinforcements:
        text: >-
          The supervisor comes out of the back, drawing on her eyebrows as she walks.
        foes: white_face
      scenery:
        - name: a yard of triangular chocolate
          aim: hurt
          text: >-
            {who} swings it. It hurts {target} in the roof of the mouth, as it does everyone.
        - name: the testers
          aim: hinder
          text: >-
            {who} gives {target} all of them at once. There are notes of sandalwood, and screaming.
      finds: [booze]
      fight:
        won:
          text: They go down in a cloud of musk. You will smell of this fight for a week.
          go: next
        fled:
          text: '"Just looking," you shout, at a dead run.'
          go: next
        choices:
          - label: Point out that it is cheaper on land
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} has the figures. They check, and go and sit in the stockroom with
                the light off.
              go: next

  cabins:
    role: fight
    when: {setting: ferry}
    way: Go down past the cabins
    lure: On the cabin deck, a door is banging in time with the waves.
    crowd: hobo
    scene:
      title: Inside Four-Berth
      backdrop: corridor
      text: >-
        The corridor is a quarter of a mile long and one person wide. Cabin 5114 sleeps four.
        The door bulges, the number pings off, and tramp clowns start to come out of it like
        toothpaste.
      notes: >-
        There is no room to get round them. Shoving the door shut again ends it, and so does
        going over their heads.
      objective: Get down the corridor.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: There was one more in the shower, which is also the toilet.
        foes: hobo
      scenery:
        - name: the vacuum toilet
          aim: hurt
          text: >-
            {who} sits {target} on it, and presses the button. It is heard on the bridge.
        - name: the top bunk
          aim: hinder
          text: >-
            {who} lets it down on {target}, at exactly the height that it gets everybody.
      finds: [bandages]
      fight:
        won:
          text: You hang the little sign on the handle, to ask for the room to be made up.
          go: next
        fled:
          text: The ship climbs a wave, the corridor becomes a slide, and you leave by it.
          go: next
        choices:
          - label: Push them all back in
            check: {ability: brawl, difficulty: 10}
            success:
              text: >-
                {chooser} gets a shoulder to the door. It clicks. From the porthole, outside,
                comes a long squeal and a series of splashes.
              go: next

  sun_deck:
    role: fight
    when: {setting: ferry}
    way: Go outside, by the sun deck
    lure: Outside is the sun deck, in a force nine.
    crowd: mime
    scene:
      title: A Real Wind
      text: >-
        Mimes have come up on deck to walk against the wind, and for the first time in their
        lives there is one. They are weeping with joy. Then they see you, and turn round,
        and it is behind them.
      notes: >-
        The objective is to work along the rail to the next door. Anything light that is let
        go of is in Denmark by morning.
      objective: Reach the next door.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: One that blew off the bow some time ago comes by again.
        foes: mime
      scenery:
        - name: a parasol
          aim: hurt
          text: '{who} hands it to {target}, and opens it.'
        - name: a deckchair
          aim: hinder
          text: '{who} asks {target} to put it up. It has both his hands and an ear.'
        - name: the lifebelt line
          aim: objective
          text: '{who} pays it out, and you go along it like washing.'
      task:
        text: Haul yourselves along the rail
        successes: 3
        done:
          text: It takes all of you to open the door, and none of you to shut it.
          go: next
      fight:
        won:
          text: The last one goes over the rail, and mimes drowning. It is his best work.
          go: next
        fled:
          text: You open your coats, and arrive at the other end of the ship.
          go: next

  car_deck:
    role: fight
    when: {setting: ferry}
    way: Try the car deck
    lure: Down on the car deck, every alarm is going off in the same key.
    crowd: hobo
    scene:
      title: Please Apply Your Handbrake
      text: >-
        Nobody did. With every wave, two hundred cars roll to the left, and then to the right.
        A clown in a yellow waistcoat stands in the middle, waving them on. He has been run
        over thirteen times, and thinks that it is going well.
      notes: >-
        A Bumbling Clown is hurt only by a 6, and hits twice as hard. The traffic is a better
        weapon than anything they carry.
      objective: Cross six lanes.
      foes: {name: The Marshal, kind: bumbling}
      reinforcements:
        text: A caravan door opens. They had been hoping to avoid paying for him.
        foes: hobo
      scenery:
        - name: a camper van
          aim: hurt
          text: '{who} kicks out the chock, and {target} makes it fourteen.'
        - name: the lashing chains
          aim: hinder
          text: '{who} secures {target} for the crossing.'
        - name: a gap between lorries
          aim: objective
          text: '{who} counts the waves, says "Now," and is right.'
      finds:
        - {name: wheel brace, use: melee, damage_dice: 3}
      task:
        text: Cross between the rolling cars
        successes: 3
        done:
          text: >-
            You reach the orange stairs. You make a note that it was the orange stairs.
          go: next
      fight:
        won:
          text: He is flat enough to post. He is still beckoning.
          go: next
        fled:
          text: You go through a coach, in at the front and out at the back, apologising.
          go: next

  engine_room:
    role: hazard
    when: {setting: ferry}
    way: Go below, through the engine room
    lure: A hatch marked CREW ONLY is dripping something yellow.
    scene:
      title: Full Astern
      backdrop: cellar
      text: >-
        The engine room is waist deep in custard, and it is rising. The chief engineer is
        standing on a pipe. "It's fine if you run," he shouts. "It goes hard when you hit
        it. It's only if you stop and think." He stops and thinks, and is gone.
      notes: >-
        He is right about custard. The pumps would also work, and there is something useful
        at the bottom.
      objective: Get across the custard.
      choices:
        - label: Run across the top
          check: {ability: run, difficulty: 8}
          success:
            text: Slap, slap, slap. {chooser} leads you over like a family of lizards.
          failure:
            text: >-
              Halfway over, {chooser} wonders why it works. You all go in to help, and it
              is extremely hot.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Start the bilge pumps
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              The level drops. {chooser} finds the engineer's spanner, and, under the skin,
              the engineer. He asks for a moment alone.
            effects:
              do: give
              who: chooser
              item: {name: enormous spanner, use: melee, damage_dice: 4}
          failure:
            text: '{chooser} opens the wrong valve. So that is where it was coming from.'
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  bridge:
    role: hazard
    when: {setting: ferry}
    way: Climb up to the bridge
    lure: Up on the bridge, somebody is spinning the wheel and shouting "Wheee."
    scene:
      title: Right of Way
      text: >-
        The wheel has been replaced with one from a game show, and it is slowing down. The
        choices are ROCKS, TANKER, ROCKS and A SPEEDBOAT. Through the window, getting larger,
        is a wind farm.
      notes: >-
        Either roll misses the turbines. On a failure the ship goes through them like a stick
        along railings.
      objective: Miss the wind farm.
      weakness:
        text: >-
          The captain's chair is empty, and nobody is in charge. You could do just as you
          liked.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} does, in the captain's hat. Then a wave comes, and it turns out that the
          chair is on wheels.
      choices:
        - label: Grab the wheel
          check: {ability: brawl, difficulty: 8}
          success:
            text: >-
              {chooser} hauls it round to the thin gold wedge marked OPEN SEA. A small fanfare
              plays.
          failure:
            text: It takes {chooser} round with it, four times, and stops on BANKRUPT.
            effects: {do: harm, who: chooser, amount: 5}
          go: next
        - label: Talk to the coastguard
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} leaves out the clowns, and is talked through it by a calm woman in
              Yarmouth. She also says where the key to the gun locker is.
            effects: {do: give, who: chooser, item: high calibre gun}
          failure:
            text: >-
              {chooser} mentions the clowns. She hangs up. The ship goes through the turbines
              like a stick along railings.
            effects: {do: harm, who: everyone, amount: 2}
          go: next

  bingo:
    role: peak
    when: {setting: ferry}
    way: Go through the bingo
    lure: >-
      Amidships, an amplified voice is calling out numbers, and after each one there is a
      thud.
    crowd: white_face
    scene:
      title: Eyes Down
      backdrop: theatre
      text: >-
        Two hundred pensioners sit very still, with numbers on their foreheads. A red-nosed
        caller in a gold jacket draws a ball. "All alone," he says, "no next of kin. Sixty-one."
        His assistants go and fetch sixty-one. Then he looks up. "Late entries!"
      notes: >-
        The biggest fight before the end. The Auguste taunts in bingo calls. The pensioners
        will leave only when somebody has won, so the objective is to fill a card.
      objective: End the game.
      foes:
        - {name: Lucky Len, kind: auguste}
        - white_face
      reinforcements:
        turn: 3
        text: '"Two fat ladies," he calls, and here they are.'
        foes: {kind: fat, count: 2}
      scenery:
        - name: the ball machine
          aim: hurt
          text: >-
            {who} puts {target}'s head in it. An eye comes up the tube, and is read out.
        - name: a row of walking frames
          aim: hinder
          text: '{who} hooks them together round {target}. It is a sort of pen.'
        - name: a dead man's card
          aim: objective
          text: He only needed two. {who} borrows his dabber.
      finds: [sword]
      task:
        text: Fill a card and shout "House"
        successes: 4
        done:
          text: >-
            Two hundred pensioners who only needed one more rise up in fury, and it is not
            you that they blame. The prize is a ceremonial sword.
          go: next
      fight:
        won:
          text: His number is up. Several people tut, because they were close.
          go: next
        fled:
          text: You leave in the middle of a game. The hissing follows you for two decks.
          go: next

  kennels:
    role: refuge
    when: {setting: ferry}
    scene:
      title: The Kennels
      text: >-
        You bolt the door of the ship's kennels. Seven dogs look at you. They have been saying
        since the harbour that there was something wrong with that lorry, and nobody listened.
        One deck up, the band in the Neptune Lounge has stopped. There is time to do one thing.
      notes: >-
        The lull before the end. Nothing bad happens to the dogs, now or later. Tell the players
        so.
      objective: Get your breath back.
      finds: [bandages]
      weakness:
        text: The dogs will not judge you, whatever you do.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} does it, in the corner. Six of the dogs look tactfully away. The dachshund
          judges.
      choices:
        - label: Sit down among the dogs
          text: >-
            A Labrador puts its chin on your knee. Nothing has changed, and everything is
            a bit better.
          effects: {do: heal, who: everyone, amount: 3}
          go: next
        - label: See what the spaniel is pointing at
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              He is a retired customs officer. {chooser} opens the holdall that he has been
              staring at for six hours, and he sighs with relief.
            effects: {do: give, who: chooser, item: grenade}
          failure:
            text: It is a sausage. {chooser} gets between them.
            effects: {do: harm, who: chooser, amount: 2}
          go: next

  lifeboat:
    role: getaway
    when: {setting: ferry}
    scene:
      title: Women and Children Eventually
      text: >-
        There is one lifeboat left, a long way above the sea, held on by thirty coats of paint.
        Beside it is the escape chute, which was last inspected by someone who has drawn a
        little face in the box. The deck behind you is filling up with noses. Get this wrong,
        and not everyone will come up.
      notes: One roll for everyone. A failure may kill the wounded, so say so first.
      objective: Abandon ship.
      choices:
        - label: Kick the lifeboat loose
          check: {ability: brawl, difficulty: 9}
          success:
            text: >-
              The paint cracks. {chooser} steps in as it drops, and you land in the sea the
              right way up, with a tin of biscuits.
          failure:
            text: One end comes loose.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
        - label: Take the chute
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} goes first, arms crossed, like the woman on the card. It is, shamefully,
              tremendous fun.
          failure:
            text: >-
              {chooser} has second thoughts halfway down, and the rest of you arrive behind
              at forty miles an hour.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
