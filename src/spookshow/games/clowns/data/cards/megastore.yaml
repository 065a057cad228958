format: 2
type: pack
game: clowns

cards:
  megastore:
    role: setting
    name: The furniture megastore
    backdrop: megastore
    titles: [Some Assembly Required, Left-Over Screws]
    words:
      marquee: the Megastore
      place: the store
      lair: the warehouse
      tannoy: the store tannoy
      staff: a floor manager
      locals: shoppers
    pitch: >-
      You only came in for tea lights. The store is the size of a small airport, it has no
      windows, and the arrows on the floor go one way.
    cast:
      - name: Maureen
        about: Has run the returns desk for nineteen years. Has never given a refund.
        abilities: {cool: 3, run: 1, brawl: 3}
        weakness: must see a receipt
        items: [bat]
      - name: Dev
        about: >-
          Came to choose a sofa with his fiancée. Is now single, and has the tape measure.
        abilities: {cool: 1, run: 3, brawl: 1, brains: 2}
        weakness: cannot make a decision
        items: [knife]
      - name: Big Lorna
        about: Drives the forklift, on the rare occasions when she needs it.
        abilities: {cool: 1, run: 2, brawl: 4}
        weakness: will not ask for help
        items:
          - {name: table leg, use: melee, damage_dice: 3}
      - name: Mr Abara
        about: Reads the instructions first. All of them, in every language.
        abilities: {cool: 2, run: 1, shoot: 1, brains: 3}
        weakness: has to do things in order
        items:
          - {name: nail gun, use: ranged, damage_dice: 2}
          - bandages
      - name: Tash
        about: Collects the trolleys. Can put twenty through a gap meant for one.
        abilities: {cool: 1, run: 4, shoot: 1, brawl: 1}
        weakness: anything with wheels
        items: [knife]
      - name: Colin
        about: Has been looking for the exit since March. Has a beard now, and a bow.
        abilities: {cool: 2, run: 2, shoot: 3}
        weakness: no longer trusts daylight
        items: [bow]
    endings:
      escape:
        title: Missing Parts
        result: mixed
        text: >-
          You reach the ring road as the sun comes up. Behind you the store is still lit,
          and {villain} is still in it, and on Saturday there is a sale. Somebody turns out
          their pockets. You have forgotten the tea lights.

  showroom:
    role: opening
    when: {setting: megastore}
    scene:
      title: Closing Time
      text: >-
        Five to ten. You are standing in a pretend living room, with pretend books, when the
        shutters come down. On the sofa is a pretend family that you had taken for part of
        the display. The father lowers his newspaper. It takes a long time to get it past
        the nose.
      notes: >-
        The arrows lead through every department to the warehouse, and the tills are beyond
        that. The family is still digesting, and will not get up.
      objective: Follow the arrows.
      asides:
        needs:
          at_least: {xp: 1}
        text: >-
          {chooser} has been through all this before, and only came in to replace the furniture.
      choices:
        - label: Try the drawers
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              Cardboard television, cardboard laptop, cardboard fruit. The cleaver is real.
              {chooser} will be writing to someone about that.
            effects:
              do: give
              who: chooser
              item: {name: cleaver, use: melee, damage_dice: 4}
          failure:
            text: >-
              They are soft-close drawers. {chooser} has four whole seconds to look at what
              is in this one.
            effects: {do: call, check: freak_out, who: chooser, modifier: 3}

  bedding:
    role: fight
    when: {setting: megastore}
    way: Cut through Bedrooms
    lure: From Bedrooms comes the sound of springs.
    crowd: hobo
    scene:
      title: Medium Firm
      text: >-
        Fifty beds, and tramp clowns are trying all of them. They have never been so comfortable.
        One has a customer tucked under his chin, and is sucking the thumb.
      notes: >-
        They are drowsy and come apart easily. A lullaby works, if it is sung with a straight
        face.
      objective: Get past the beds.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: An ottoman yawns, and there is another one in the storage.
        foes: hobo
      scenery:
        - name: the wall bed
          aim: hurt
          text: '{who} finds the catch. {target} now takes up very little space.'
        - name: a king-size duvet cover
          aim: hinder
          text: >-
            {target} goes in to look for the corners, as {who} suggested, and is gone some
            time.
      finds: [bandages]
      fight:
        won:
          text: The memory foam will never forget this.
          go: next
        fled:
          text: >-
            You go from bed to bed without touching the floor, as you were always told not
            to.
          go: next
        choices:
          - label: Dim the lights and sing
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                {chooser} gets as far as the bough breaking. They love that bit. They drop
                off smiling.
              go: next

  kitchens:
    role: fight
    when: {setting: megastore}
    way: Go by Kitchens
    lure: >-
      In Kitchens, somebody is pretending to fry something, and you can smell it.
    crowd: mime
    scene:
      title: Nothing Is Plumbed In
      text: >-
        None of the taps work, and none of the ovens are connected, so the mimes feel very
        much at home. They have been cooking for hours. One lifts the lid of a pot that is
        not there, and a real pair of glasses bobs to the top.
      notes: >-
        Mimes are slow, and proud of their cooking. Anyone who sends it back convincingly
        can walk out while they argue.
      objective: Do not stay for dinner.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: A waiter arrives, down some stairs behind the breakfast bar.
        foes: mime
      scenery:
        - name: the granite worktop
          aim: hurt
          text: >-
            {who} tips it over on {target}. It has a twenty-five-year guarantee, and needs
            none of it.
        - name: the corner carousel
          aim: hinder
          text: '{who} gives it a spin. {target} goes round to where the fondue sets live.'
      finds: [knife]
      fight:
        won:
          text: You wipe down the surfaces. It really does come straight off.
          go: next
        fled:
          text: You leave through a larder unit, which luckily has no back.
          go: next
        choices:
          - label: Taste it, and send it back
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} draws a long, invisible hair from the spoon. There is a silent but
                terrible row in the kitchen.
              go: next

  creche:
    role: fight
    when: {setting: megastore}
    way: Take the short cut through the crèche
    lure: There is a short cut through the crèche, where the ball pit has a tide.
    crowd: hobo
    scene:
      title: The Ball Pit
      text: >-
        The children were all collected hours ago. The pit is as wide as a tennis court and,
        according to the sign, two feet deep. A tuft of orange hair breaks the surface, circles
        once, and goes under.
      notes: >-
        One of them is submerged, and comes up under whoever is paying least attention. Wading
        across is the objective.
      objective: Wade to the far side.
      foes:
        - hobo
        - {kind: hobo, hidden: true}
      scenery:
        - name: the tube slide
          aim: hurt
          text: >-
            {who} comes down it feet first. {target} is looking up it to see what the noise
            is.
        - name: a foam crocodile
          aim: objective
          text: '{who} paddles it across with a plastic spade, looking straight ahead.'
      task:
        text: Wade across the ball pit
        successes: 3
        done:
          text: >-
            You haul yourselves out. There is a sock stuck to everyone, and nobody asks what
            the warm patch was.
          go: next
      fight:
        won:
          text: They float to the top, one after another, belly up.
          go: next
        fled:
          text: >-
            You go out by the little door, on your hands and knees, under a sign that says
            you are too tall.
          go: next

  canteen:
    role: fight
    when: {setting: megastore}
    way: Head for the restaurant
    lure: >-
      The restaurant smells of gravy, and the floor on that side has started to slope.
    crowd: fat
    scene:
      title: Fifteen or Twenty
      backdrop: food_court
      text: >-
        An immense clown is lying under the meatball chute with his mouth open. The meatballs
        ran out at nine. The chute is still going, and the queue is getting shorter from the
        front.
      notes: >-
        Fat Clowns spray bile on whoever is in melee with them when they pop. Mention the
        creaking. Thrown things are safest.
      objective: Get past the hot counter.
      foes: [fat, hobo]
      reinforcements:
        text: Another has come back for his free refill.
        foes: fat
      scenery:
        - name: the coffee urn
          aim: hurt
          text: '{who} shows a loyalty card, and lets {target} have all nine litres.'
        - name: a vat of berry jam
          aim: hinder
          text: >-
            {who} tips it under {target}. At last, somebody has found out what it is for.
      finds: [pie]
      fight:
        won:
          text: You take your trays to the rack. There is a notice explaining why.
          go: next
        fled:
          text: >-
            You ride out on the dirty-tray conveyor, and come through the other side very
            clean.
          go: next
        choices:
          - label: Put the chute on double speed
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} turns the dial. You are two departments away when you hear it, and
                it still gets in your hair.
              go: next

  wardrobes:
    role: hazard
    when: {setting: megastore}
    way: Go through Wardrobes
    lure: Wardrobes is perfectly quiet, and all the doors are shut.
    scene:
      title: Not Fixed to the Wall
      text: >-
        Two hundred wardrobes stand in rows, each eight feet tall. Every one came with a little
        bracket for fixing it to the wall. At the end of the row, a clown is wearing two hundred
        little brackets as a necklace, and leaning on the first wardrobe with one finger.
      notes: >-
        They go like dominoes. Running gets everyone clear, or hurts everyone a little. Standing
        firm risks one person, and earns a weapon.
      objective: Do not be under a wardrobe.
      weakness:
        text: >-
          One wardrobe is ajar, and behind the coats is the very thing that you ought to stay
          away from.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} climbs in, and is gone for what feels like an entire reign, and comes
          out with a coat hanger through one ear.
      choices:
        - label: Outrun them
          check: {ability: run, difficulty: 8}
          success:
            text: >-
              {chooser} leads you out a yard ahead of the last one, which lands on the clown.
              He had been round to watch.
          failure:
            text: It is like being run over by a bedroom.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Stand in the way of one
          check: {ability: brawl, difficulty: 9}
          success:
            text: >-
              It is mostly cardboard. It bursts over {chooser} like a paper hoop, and leaves
              behind a good steel rail.
            effects:
              do: give
              who: chooser
              item: {name: clothes rail, use: melee, damage_dice: 4}
          failure:
            text: '{chooser} has picked the one in solid oak.'
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  assembly:
    role: hazard
    when: {setting: megastore}
    way: Take the mezzanine
    lure: The mezzanine would be quickest, if it had stairs.
    scene:
      title: Step Nine
      text: >-
        The stairs have been eaten. There is a ladder, in a flat box, with sixty screws and
        a leaflet. On the leaflet, a smiling cartoon man builds a ladder. In the last three
        pictures there is something standing behind him.
      notes: >-
        Building it properly leaves a useful part over. Bodging it is easier, and drops everybody
        if it fails. Keep the squeak of approaching shoes going throughout.
      objective: Get up to the mezzanine.
      choices:
        - label: Follow the instructions
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              {chooser} builds it in six minutes, and nobody falls out. There is one piece
              left over, and it has a trigger.
            effects:
              do: give
              who: chooser
              item: {name: the piece left over, use: ranged, damage_dice: 3}
          failure:
            text: '{chooser} builds a shoe rack, and climbs it anyway.'
            effects: {do: harm, who: chooser, amount: 4}
          go: next
        - label: Hit it until it is a ladder
          check: {ability: brawl, difficulty: 7}
          success:
            text: It is a ladder in the sense that {chooser} is now at the top of it.
          failure:
            text: >-
              It holds until you are all on it. It is then very easy to get back into the
              box.
            effects: {do: harm, who: everyone, amount: 2}
          go: next

  market_hall:
    role: peak
    when: {setting: megastore}
    way: Brave the Market Hall
    lure: The arrows lead down to the Market Hall, and a noise like a cattle drive.
    crowd: hobo
    scene:
      title: Things You Did Not Come In For
      text: >-
        A rodeo clown is riding a long train of trolleys through Glassware, with his hat in
        the air. The herd has been driven mad by scented candles. Every trolley has one bad
        wheel, and more clowns are riding in the child seats.
      notes: >-
        The biggest fight before the end. The Rodeo Clown is hard to outrun, so crossing the
        hall is the better way. The axe is from the garden range.
      objective: Cross the Market Hall.
      foes:
        - {name: Tex Allenkey, kind: rodeo}
        - hobo
      reinforcements:
        turn: 3
        text: A display of artificial lilies stands up, and has a ruff on.
        foes: white_face
      scenery:
        - name: six hundred wine glasses
          aim: hurt
          text: >-
            {who} takes one from the bottom. {target} is standing under the other five hundred
            and ninety-nine.
        - name: a rolled-up rug
          aim: hinder
          text: '{who} waits until {target} is on it, and does what anyone would.'
        - name: a flatbed trolley
          aim: objective
          text: '{who} scoots off down the aisle, in roughly the intended direction.'
      finds: [axe]
      task:
        text: Get across to the fire door
        successes: 4
        done:
          text: The fire door shuts behind you. Somehow each of you is holding a colander.
          go: next
      fight:
        won:
          text: The trolleys slow, and stop, and begin to graze.
          go: next
        fled:
          text: >-
            You go against the arrows. It is the most frightening thing that you have done
            tonight.
          go: next

  tiny_flat:
    role: refuge
    when: {setting: megastore}
    scene:
      title: Living in 25 Square Metres
      text: >-
        You lock yourselves in a show flat. It has a bed over the desk, a desk over the bath,
        and a photograph of a couple who are happy about it. Through the pretend window you
        can see the doors of the warehouse. There is time to do one thing.
      notes: >-
        The lull before the end. Let them patch up, and point out that the toilet is for display
        only.
      objective: Get your breath back.
      finds: [medicine]
      weakness:
        text: The blinds are down, and nobody could see if you let yourself go.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} lets go completely, for the first time in years, and stands up refreshed,
          into the underside of the bed.
      choices:
        - label: Lie down for five minutes
          text: >-
            You lie in a row with your shoes on the plastic strip. It is the nicest home that
            any of you has had.
          effects: {do: heal, who: everyone, amount: 3}
          go: next
        - label: Look into the clever storage
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              The stairs are drawers. The drawers have drawers. In the last of them, {chooser}
              finds where the night guard keeps his things.
            effects: {do: give, who: chooser, item: shotgun}
          failure:
            text: >-
              {chooser} pulls a handle, and is put away. It takes the rest of you some time
              to find out where.
            effects: {do: harm, who: chooser, amount: 2}
          go: next

  checkouts:
    role: getaway
    when: {setting: megastore}
    scene:
      title: Unexpected Item
      text: >-
        Thirty tills, and one is open. Beyond it the last shutter is grinding down, and the
        gap is already lower than a coffee table. Behind you, the whole warehouse is coming,
        with its arms out. If you are caught here, you will not all be leaving.
      notes: One roll for everyone. A failure may kill the wounded, so say so first.
      objective: Get under the shutter.
      choices:
        - label: Ride a trolley under it
          check: {ability: run, difficulty: 9}
          success:
            text: >-
              {chooser} gives one great push, and you all lie flat. It takes off a button.
          failure:
            text: >-
              It has one bad wheel. You go twice round the hot dog stand, through the clowns,
              and out by the window.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
        - label: Use the self-service till
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} scans a tea towel, and waits. The clowns, who were brought up here,
              form a queue. You stroll out.
          failure:
            text: '"Please wait for assistance," it says. Assistance is right behind you.'
            effects: {do: harm, who: everyone, amount: 8}
          go: next
