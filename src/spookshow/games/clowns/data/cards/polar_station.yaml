format: 2
type: pack
game: clowns

cards:
  polar_station:
    role: setting
    content_notes: [heights]
    name: The polar station
    backdrop: polar_station
    titles: [Forty Below the Belt, 'Who Honks There?']
    words:
      marquee: Ice Station Nine
      place: the station
      lair: the hangar
      tannoy: the station intercom
      staff: a geologist
      locals: scientists
    pitch: >-
      The sun set in April, and the next plane is in October. Last week the drill brought
      up something from two miles down, and somebody has left it by the radiator.
    cast:
      - name: Commander Voight
        about: Has wintered here nine times. It is that or go home to Keith.
        abilities: {cool: 3, run: 1, shoot: 2, brawl: 1}
        weakness: has to hold a meeting
        items: [medium calibre gun]
      - name: Dr Sato
        about: >-
          Has studied one kind of moss for twenty years, and finds all this a bit fast.
        abilities: {cool: 2, run: 1, brawl: 1, brains: 3}
        weakness: must take a sample
        items:
          - {name: ice axe, use: melee, damage_dice: 3}
          - bandages
      - name: Cookie
        about: Knows four hundred things to do with tinned peas. Six are fatal.
        abilities: {cool: 2, run: 1, brawl: 4}
        weakness: takes criticism badly
        items:
          - {name: frozen leg of lamb, use: melee, damage_dice: 3}
      - name: Ingrid
        about: Skied here. Was only passing.
        abilities: {cool: 1, run: 4, shoot: 1, brawl: 1}
        weakness: being indoors
        items:
          - {name: ski pole, use: melee, damage_dice: 2}
      - name: Mac
        about: Flies the helicopter. Has a beard, a hat and a theory about everyone.
        abilities: {cool: 1, run: 2, shoot: 3, brawl: 1}
        weakness: trusts nobody
        items:
          - {name: flare pistol, use: ranged, damage_dice: 3}
          - booze
      - name: Julian
        about: Writer in residence. Has so far written "white".
        abilities: {cool: 2, run: 3, brains: 2}
        weakness: needs to say how it makes him feel
        items: [knife, lucky charm]
    endings:
      escape:
        title: Wintering Over
        result: mixed
        text: >-
          The Norwegians take you in, and ask no questions, for five months. On clear nights
          you can see a coloured glow over the old station, where {villain} is. It is all
          right. It is perfectly safe, so long as the ice never melts.

  mess_hut:
    role: opening
    when: {setting: polar_station}
    scene:
      title: Core Sample
      text: >-
        Midwinter dinner, in paper hats. Somebody asks what became of the block of ice with
        the shape in it. There is a puddle by the radiator, and a line of wet footprints,
        each two feet long. You count heads. There are fourteen people on this station, and
        sixty of them are here.
      notes: >-
        The huts are joined by tunnels, and the snow tractor is parked beyond the hangar.
        It is sixty below outside, so nobody is going round.
      objective: Get to the snow tractor, beyond the hangar.
      asides:
        needs:
          at_least: {xp: 1}
        text: >-
          After last time, {chooser} got out an atlas, and picked the place that was furthest
          from a circus.
      choices:
        - label: Open your midwinter present
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              Everyone makes something by hand. {chooser} was drawn by the mechanic, who has
              been getting very quiet.
            effects:
              do: give
              who: chooser
              item: {name: sharpened propeller, use: melee, damage_dice: 4}
          failure:
            text: '{chooser} was drawn by the doctor. It is the doctor.'
            effects: {do: call, check: freak_out, who: chooser, modifier: 3}

  penguins:
    role: fight
    when: {setting: polar_station}
    way: Go out through the penguin colony
    lure: Outside, some of the penguins are six feet tall.
    crowd: mime
    scene:
      title: Black and White
      text: >-
        Four thousand penguins stand with their backs to the wind. Here and there among them,
        with arms pressed to their sides, are the mimes. It is a nearly perfect disguise.
        One of them is keeping a head warm on his feet.
      notes: >-
        The objective is to shuffle through the huddle. Penguins are on nobody's side, but
        have been getting tired of the impressions.
      objective: Get through the colony.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: Another toboggans in on his stomach, uphill.
        foes: mime
      scenery:
        - name: the hole in the ice
          aim: hurt
          text: '{who} nudges {target} in, to see if there is a leopard seal. There is.'
        - name: a bucket of krill
          aim: hinder
          text: "{who} empties it down {target}'s jersey. He is suddenly very popular."
        - name: a dinner jacket
          aim: objective
          text: '{who} puts it on, and is waved through.'
      task:
        text: Shuffle through the huddle
        successes: 3
        done:
          text: >-
            You come out on the far side, warm and stinking. One of you has been given a pebble,
            and is engaged.
          go: next
      fight:
        won:
          text: The penguins close over the place. They have seen worse, most weeks.
          go: next
        fled:
          text: >-
            You throw yourselves on your fronts and row. It turns out to be the right way
            to do it.
          go: next

  laboratory:
    role: fight
    when: {setting: polar_station}
    way: Go through the laboratory
    lure: >-
      In the laboratory, someone is calling for everybody to stay calm and be tested.
    crowd: white_face
    scene:
      title: The Blood Test
      text: >-
        Your colleagues are tied to a sofa, having their blood tested with a hot wire. They
        have chalk-white faces and conical hats, but then it has been a long winter. The wire
        touches the first dish. It goes "Wah, wah, waaah." The ropes were only ever held on
        at the back.
      notes: >-
        Three White Faces together can raise a din. They still think of themselves as scientists,
        and can be set on each other over credit.
      objective: Get out of the lab.
      foes: {kind: white_face, count: 2}
      reinforcements:
        text: >-
          The head of department drops off, grows little legs, and puts on a little hat.
        foes: hobo
      scenery:
        - name: the liquid nitrogen
          aim: hurt
          text: >-
            {who} pours it over {target}, and then gives him a friendly pat on the back.
        - name: the centrifuge
          aim: hinder
          text: "{who} shuts {target}'s braces in it. He separates into layers."
      finds: [medicine]
      fight:
        won:
          text: It is a small sample, but the results are clear.
          go: next
        fled:
          text: You leave, saying that more research is needed.
          go: next
        choices:
          - label: Ask whose name goes first on the paper
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                There is a pause. {chooser} holds the door for the rest of you, as the first
                retort stand comes down.
              go: next

  food_store:
    role: fight
    when: {setting: polar_station}
    way: Go through the food store
    lure: >-
      From the food store comes the sound of tins being opened, without an opener.
    crowd: hobo
    scene:
      title: Two Years' Supply
      backdrop: cellar
      text: >-
        There was enough in here to last until the year after next. Now there is a clown,
        in the shape of the room. He has left only the marzipan. Smaller ones are living in
        his folds, out of the wind.
      notes: >-
        A Fat Clown sprays bile on whoever is in melee with it when it pops. He has eaten
        half a ton of dried potato, and has had nothing to drink.
      objective: Squeeze past.
      foes: [fat, hobo]
      reinforcements:
        text: What you took for the spare mattresses turns over.
        foes: fat
      scenery:
        - name: a frozen cod
          aim: hurt
          text: >-
            {who} takes it by the tail. It is the traditional joke, but at this temperature
            it goes right through {target}.
        - name: a steel shelf
          aim: hinder
          text: '{who} bets {target} that he cannot lick it.'
      finds:
        - {name: pemmican, use: ranged, damage_dice: 3, uses: 2}
      fight:
        won:
          text: >-
            It freezes before it lands, and comes tinkling down all round you. It is almost
            pretty.
          go: next
        fled:
          text: >-
            You go over the top of him. It is like the approach to any summit, and you leave
            a small flag.
          go: next
        choices:
          - label: Offer him a glass of water
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} has seen the empty sacks of instant mash. You shut the door behind
                you, and watch the hut go slowly round.
              go: next

  sauna:
    role: fight
    when: {setting: polar_station}
    way: Cut through the sauna
    lure: Steam is coming from the sauna, in puffs, like someone laughing.
    crowd: hobo
    scene:
      title: Defrosting
      text: >-
        They have been bringing up the rest of the ice, and stacking it on the benches. Tramp
        clowns sit about in towels, thawed to the waist, ladling water on the coals. The greasepaint
        does not run. It was never paint.
      notes: >-
        They come apart easily. The outside door is iced shut, and opening it would freeze
        them all again in a moment.
      objective: Stop the thaw, or get through it.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: A block on the top bench cracks, stretches, and asks what it has missed.
        foes: hobo
      scenery:
        - name: the hot stones
          aim: hurt
          text: '{who} offers {target} three of them. He has to juggle. He cannot not.'
        - name: a wet towel
          aim: hinder
          text: '{who} went to that sort of school. {target} goes straight up in the air.'
      finds: [booze]
      fight:
        won:
          text: You feel marvellous. It really opens the pores.
          go: next
        fled:
          text: You run out and roll in the snow, screaming, as recommended.
          go: next
        choices:
          - label: Kick open the outside door
            check: {ability: brawl, difficulty: 10}
            success:
              text: >-
                Sixty below walks in. {chooser} hangs a towel on the nearest one, who will
                keep for another million years.
              go: next

  whiteout:
    role: hazard
    when: {setting: polar_station}
    way: Follow the rope to the next hut
    lure: A guide rope leads off into the blizzard, and twitches now and then.
    scene:
      title: The Guide Rope
      text: >-
        You cannot see your own hands. The rule is never to let go of the rope. After fifty
        yards it becomes a row of knotted handkerchiefs. After sixty, it becomes warm, and
        you notice that somebody is gently reeling it in.
      notes: They can let go and steer by reckoning, or find out who is stronger.
      objective: Find the next hut.
      choices:
        - label: Let go, and work out where the hut is
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              {chooser} counts paces, allows for the wind, and finds the hut with the front
              of the face.
          failure:
            text: >-
              You find it in an hour. It was four feet away, and you have been round it nineteen
              times.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Give it a good hard pull
          check: {ability: brawl, difficulty: 9}
          success:
            text: >-
              There is a distant pop, like a cork. {chooser} hauls in several yards of clown,
              inside out, and the thing that he was waiting with.
            effects:
              do: give
              who: chooser
              item: {name: harpoon gun, use: ranged, damage_dice: 4}
          failure:
            text: >-
              {chooser} disappears horizontally, and comes back some minutes later, chewed.
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  crevasse:
    role: hazard
    when: {setting: polar_station}
    way: Take the ice tunnel
    lure: The ice tunnel is the short way, and has been groaning all week.
    scene:
      title: Without a Net
      text: >-
        The floor of the tunnel has fallen into a crevasse, blue at the top and black further
        down. There used to be a bridge. It has been taken away, and replaced with a wire,
        a small pink umbrella and a spotlight. From a long way below comes the rustle of people
        opening sweets.
      notes: >-
        The audience at the bottom will throw back anyone who falls, since they want to see
        it again. A good performance gets a tribute.
      objective: Get across.
      weakness:
        text: >-
          The spotlight swings round to you. They would like to see what you are really like.
        effects: {do: harm, who: chooser, amount: 2}
        then: '{chooser} shows them. There is a pause, and then a frozen tomato.'
      choices:
        - label: Take a run and jump
          check: {ability: run, difficulty: 8}
          success:
            text: '{chooser} clears it, and the rest of you follow. There is some booing.'
          failure:
            text: You hit the far wall in a row, and climb the rest with your teeth.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Take the umbrella
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} stops in the middle, and stands on one leg. Up out of the dark come
              roses, and something from the blasting store.
            effects: {do: give, who: chooser, item: dynamite}
          failure:
            text: >-
              {chooser} falls for some time, is caught, is passed round, and is thrown back
              up.
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  radio_hut:
    role: peak
    when: {setting: polar_station}
    way: Make for the radio hut
    lure: >-
      The light is on in the radio hut, and somebody is telling the world that you are all
      fine.
    crowd: white_face
    scene:
      title: Nothing to Report
      text: >-
        A red-nosed clown has his feet up on the transmitter. "No, lovely, thanks," he is
        saying. "Send more people. Fat ones." He has been reading everyone's letters home,
        and as you come in he holds up yours, and raises his eyebrows. His staff take off
        their headphones.
      notes: >-
        The biggest fight before the end. The Auguste taunts by reading out the characters'
        post. Getting a warning out is the objective.
      objective: Warn the outside world.
      foes:
        - {name: Roger Wilco, kind: auguste}
        - white_face
      reinforcements:
        turn: 3
        text: The one who was sent up to fix the aerial comes in, through the roof.
        foes: bumbling
      scenery:
        - name: the main valve
          aim: hurt
          text: '{who} connects {target} to it. He is picked up, briefly, in Chile.'
        - name: a weather balloon
          aim: hinder
          text: >-
            {who} clips it to {target}'s belt. He is cloudy, with a light wind from the south.
        - name: the Morse key
          aim: objective
          text: >-
            {who} gets as far as C, L, O, W, and hopes that they will not think it is about
            clouds.
      finds: [shotgun]
      task:
        text: Get a warning out
        successes: 4
        done:
          text: >-
            A faint voice says that it has all been noted, and that the office reopens on
            Monday. The clowns are so shocked that you just walk out.
          go: next
      fight:
        won:
          text: '"Over," he says. You tell him that it is "Out."'
          go: next
        fled:
          text: >-
            You make a crackling noise, say that he is breaking up, and back out of the door.
          go: next

  old_hut:
    role: refuge
    when: {setting: polar_station}
    scene:
      title: The Historic Hut
      text: >-
        You dig your way into the hut of the 1911 expedition, which has been kept just as
        they left it. There are socks on the line. The diary is open at the last page, which
        says "That honking again." From the window you can see the doors of the hangar. There
        is time to do one thing.
      notes: >-
        The lull before the end. Everything here is a protected monument, including the biscuits.
      objective: Get your breath back.
      finds: [medicine]
      weakness:
        text: You could step outside, and give in to it where nobody can see.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} is just going outside, and is some time, and comes back much calmer, with
          nine toes.
      choices:
        - label: Light the stove and open the cocoa
          text: >-
            It is over a hundred years old, and most of what is in it has since been banned.
            You feel equal to anything.
          effects: {do: heal, who: everyone, amount: 3}
          go: next
        - label: Read back through the diary
          check: {ability: brains, difficulty: 8}
          success:
            text: '"Have put the elephant gun under Wilson." {chooser} lifts Wilson.'
            effects:
              do: give
              who: chooser
              item: {name: elephant gun, use: ranged, damage_dice: 4}
          failure:
            text: >-
              It is mostly about what they ate, and then whom. {chooser} had just tried the
              jerky.
            effects: {do: harm, who: chooser, amount: 2}
          go: next

  snow_tractor:
    role: getaway
    when: {setting: polar_station}
    scene:
      title: Cold Start
      text: >-
        The snow tractor needs half an hour to warm up. You have about one. Next to it is
        the old dog sledge, with no dogs, at the top of a glacier that goes down for eleven
        miles. The hangar doors are bending outwards. If this goes badly, some of you will
        be found in ten thousand years.
      notes: One roll for everyone. A failure may kill the wounded, so say so first.
      objective: Get away across the ice.
      choices:
        - label: Light a fire under the engine
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              {chooser} uses the station's entire scientific output. It catches, and you roar
              away at nine miles an hour, which is just enough.
          failure:
            text: That was the fuel tank. You do get a good deal of the way there.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
        - label: Push off on the sledge
          check: {ability: run, difficulty: 9}
          success:
            text: >-
              {chooser} runs, shoves and jumps on. Behind you, the clowns step on to the ice,
              and every one of them does what you would expect.
          failure:
            text: You do the first mile on the sledge, and the other ten near it.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
