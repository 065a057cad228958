format: 2
type: pack
game: clowns

cards:
  museum:
    role: setting
    name: The museum
    backdrop: museum
    titles: [Please Do Not Touch, Exit Through the Gift Shop]
    words:
      marquee: the Museum
      place: the museum
      lair: the Great Hall
      tannoy: every audio guide at once
      staff: an attendant
      locals: guests
    pitch: >-
      The museum is open late, with warm white wine, for the unsealing of a very small sarcophagus.
      The inscription turns out to say "Room for plenty more."
    cast:
      - name: Professor Adeyemi
        about: Translated the warning correctly in 1987. It is still with the reviewers.
        abilities: {cool: 2, run: 1, shoot: 1, brains: 3}
        weakness: cannot let an error stand
        items:
          - {name: duelling pistol, use: ranged, damage_dice: 2}
          - bandages
      - name: Stan
        about: >-
          Has sat on the same chair in Room 40 for thirty years, saving his strength.
        abilities: {cool: 3, run: 1, brawl: 3}
        weakness: people touching things
        items:
          - {name: rope stand, use: melee, damage_dice: 3}
      - name: Lady Fenella
        about: >-
          A trustee. Most of the collection was stolen by her grandfather, with this gun.
        abilities: {cool: 2, run: 1, shoot: 3, brawl: 1}
        weakness: assumes that someone else will do it
        items: [high calibre gun]
      - name: Yusuf
        about: >-
          Agency waiter. Can cross a full room at speed without anyone getting a canapé.
        abilities: {cool: 1, run: 4, brawl: 1, brains: 1}
        weakness: is paid only until eleven
        items: [knife]
      - name: Brenda the Bloody
        about: Does Vikings for school parties. Has been asked to tone it down.
        abilities: {cool: 2, run: 1, brawl: 4}
        weakness: will not break character
        items: [axe]
      - name: Mouse
        about: Is here to steal a ruby, and is having to be very patient.
        abilities: {cool: 1, run: 3, shoot: 1, brains: 2}
        weakness: anything shiny
        items: [knife, lucky charm]
    endings:
      escape:
        title: On Permanent Loan
        result: mixed
        text: >-
          You sit on the steps among the pigeons until it gets light. Behind you, a new banner
          unrolls down the front of the building, with {villain} on it, three storeys high.
          It runs until March. The reviews are very good.

  private_view:
    role: opening
    when: {setting: museum}
    scene:
      title: A Few Words from Our Sponsor
      text: >-
        The sarcophagus is the size of a shoebox. The director says a few words, and lifts
        the lid, and is helped inside. Then they start coming out. They have been in there
        for three thousand years, and the first one has been holding a pie the whole time.
        The doors lock, to protect the collection.
      notes: >-
        The only door that still opens is in the gift shop, on the far side of the Great Hall.
        Nearly everything on the walls was once a weapon.
      objective: Find the gift shop. It is the only way out.
      asides:
        needs:
          at_least: {xp: 1}
        text: "{chooser}, who has met them before, did say. It is in the visitors' book."
      choices:
        - label: Break the nearest glass case
          check: {ability: brawl, difficulty: 7}
          success:
            text: >-
              The card says "Ritual object, purpose unknown." {chooser} works out the purpose
              straight away.
            effects:
              do: give
              who: chooser
              item: {name: ritual object, use: melee, damage_dice: 4}
          failure:
            text: >-
              It is very good glass. {chooser} leaves a small smear on it, which will be catalogued.
            effects: {do: harm, who: chooser, amount: 1}

  egypt:
    role: fight
    when: {setting: museum}
    way: Go through Ancient Egypt
    lure: In Ancient Egypt, somebody is being unwound.
    crowd: mime
    scene:
      title: In Profile
      backdrop: catacombs
      text: >-
        The mimes have seen the wall paintings, and feel that they have come home. They advance
        sideways, in single file, one hand in front and one behind. The last is carrying four
        small jars, and he has labelled them with your names.
      notes: >-
        They can see only to the side, and will not break the pose. Anyone who stands directly
        in front of them is invisible.
      objective: Keep your organs together.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: Part of the frieze peels itself off the wall.
        foes: mime
      scenery:
        - name: the long bronze hook
          aim: hurt
          text: >-
            {who} has read what it was for. It goes up {target}'s nose, and comes back with
            a great many handkerchiefs.
        - name: a loose end of mummy
          aim: hinder
          text: '{who} ties it to {target}, and runs round and round.'
      finds: [bandages]
      fight:
        won:
          text: You leave them with some food and a small boat, just in case.
          go: next
        fled:
          text: >-
            You leave by a false door, which turns out to be the cleaners' cupboard, which
            has a real one.
          go: next
        choices:
          - label: Stand edge-on to them
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} lines you all up. They file past, an inch away, baffled, and into
                the Assyrians.
              go: next

  early_man:
    role: fight
    when: {setting: museum}
    way: Go by Early Man
    lure: In Early Man, one of the waxworks has just discovered the banana skin.
    crowd: hobo
    scene:
      title: The Ascent of Man
      text: >-
        The figures go from left to right: the ape, the stooping one, the one with the spear,
        the one with the briefcase. There did not use to be any more after that. The new ones
        have bigger feet, and they have eaten the one with the briefcase.
      notes: >-
        Tramp clowns come apart easily. They have not yet discovered fire, and would be very
        taken with it.
      objective: Avoid extinction.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: The missing link turns up. He was in the toilets.
        foes: hobo
      scenery:
        - name: the stuffed mammoth
          aim: hurt
          text: >-
            {who} lets off the castors. It has waited ten thousand years to get its own back
            on someone, and {target} will do.
        - name: the model tar pit
          aim: hinder
          text: '{who} trips {target} into it. It is not a model. There was a grant.'
      finds:
        - {name: flint axe, use: melee, damage_dice: 3}
      fight:
        won:
          text: It was a promising branch, but it led nowhere.
          go: next
        fled:
          text: You make full use of walking upright.
          go: next
        choices:
          - label: Show them fire
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} strikes a match. They gather round in wonder, in their nylon wigs.
              go: next

  modern_art:
    role: fight
    when: {setting: museum}
    way: Try the modern wing
    lure: The modern wing has either been wrecked or rehung.
    crowd: white_face
    scene:
      title: Untitled (Attendant)
      text: >-
        White-faced clowns are standing round a heap on the floor, with their chins in their
        hands. The heap still has its lanyard on. They feel that it is a bit derivative, and
        that what it needs is to be much bigger. They turn and look at you, as materials.
      notes: >-
        Three White Faces together can raise a din. They will not touch anything that has
        a label beside it.
      objective: Do not become a statement.
      foes: {kind: white_face, count: 2}
      reinforcements:
        text: A blank white canvas opens its eyes.
        foes: white_face
      scenery:
        - name: half a cow in a tank
          aim: hurt
          text: '{who} pushes it over on {target}, and raises questions about mortality.'
        - name: the video installation
          aim: hinder
          text: >-
            {who} steers {target} behind the curtain. It is fifty minutes of a woman and an
            egg, and he does not like to leave.
      fight:
        won:
          text: >-
            You step back to look. Before you have left the room, it has been shortlisted
            for something.
          go: next
        fled:
          text: >-
            You go through the whole wing in ninety seconds, which is about the average.
          go: next
        choices:
          - label: Stand next to a label
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                {chooser} has you all hold still beside "Despair IV". They give you a long
                look, say that their child could have done it, and move on.
              go: next

  armoury:
    role: fight
    when: {setting: museum}
    way: Go through Arms and Armour
    lure: From Arms and Armour comes a noise like a kitchen falling downstairs.
    crowd: hobo
    scene:
      title: Full Plate
      text: >-
        A clown has got into Henry VIII's armour, the wrong way round. He cannot see, he cannot
        stop, and he has a mace in each hand. So far he has destroyed the fifteenth century.
        He is between you and the stairs, and so, from time to time, is everything else.
      notes: >-
        A Bumbling Clown is hurt only by a 6, and hits twice as hard. Getting round him is
        wiser than getting through him.
      objective: Get to the stairs.
      foes: {name: Sir Prance-a-Lot, kind: bumbling}
      reinforcements:
        text: His squire arrives, with a tin opener.
        foes: hobo
      scenery:
        - name: the siege crossbow
          aim: hurt
          text: '{who} ignores the notice. {target} is now on display, quite high up.'
        - name: the visor
          aim: hinder
          text: '{who} turns it a little further, and drops in a wasp.'
        - name: a Norman shield
          aim: objective
          text: '{who} sits on it, and takes the long gallery like a tea tray.'
      finds: [sword]
      task:
        text: Work your way round him
        successes: 3
        done:
          text: >-
            You reach the stairs. So does he, and you stand aside. It goes on for four floors.
          go: next
      fight:
        won:
          text: He comes to rest. Something pink runs out at the ankles.
          go: next
        fled:
          text: >-
            You run away. It is what most people did at the time, though it is not in the
            tapestries.
          go: next

  ceramics:
    role: hazard
    when: {setting: museum}
    way: Tiptoe through Ceramics
    lure: Ceramics is silent, apart from a faint, continuous wobble.
    scene:
      title: Ming
      text: >-
        A clown has set the entire collection spinning on poles, four hundred plates, and
        died of happiness. They are starting to slow down. The poles are a foot apart. Overhead,
        asleep in the rafters like bats, hang a great many of his friends.
      notes: >-
        One broken plate brings them all down for a moment, biting. Keeping the plates going
        is harder, and earns a stack to throw.
      objective: Do not break anything.
      choices:
        - label: Slip between the poles
          check: {ability: run, difficulty: 8}
          success:
            text: >-
              {chooser} leads you through, breathing in. The door closes. Then comes the most
              expensive noise that you have ever heard.
          failure:
            text: >-
              It is only a saucer. It rolls round and round, for ages, and then the ceiling
              comes down and bites you.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Keep them spinning as you go
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              A touch here, a flick there. {chooser} has a gift, and must never tell anyone.
              You come away with a dinner service.
            effects:
              do: give
              who: chooser
              item: {name: priceless plates, use: ranged, damage_dice: 3}
          failure:
            text: >-
              {chooser} catches the first plate, and the second, and takes the soup tureen
              on the head.
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  earthquake_room:
    role: hazard
    when: {setting: museum}
    way: Go through the children's gallery
    lure: >-
      The children's gallery is all buttons, and something has pressed every one.
    scene:
      title: Hands On
      text: >-
        The way lies across the Earthquake Experience, a pretend corner shop that trembles
        every ten minutes. For thirty years it has been a disappointment. Somebody has now
        been at it with a screwdriver, and tins of beans are coming through the wall.
      notes: >-
        They can ride it out, or shut it off from the panel, which is at the height of a six-year-old.
      objective: Cross the shop.
      weakness:
        text: There is a big red button here, marked WHAT AM I LIKE?
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} presses it. A cheerful owl explains, in front of everyone, and then there
          is a small electric shock.
      choices:
        - label: Ride it out
          check: {ability: run, difficulty: 8}
          success:
            text: '{chooser} takes it with bent knees, like a bus, and the rest of you copy.'
          failure:
            text: You learn a great deal about plate tectonics.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Answer the quiz to turn it off
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              "Well done, Junior Geologist!" A drawer slides out, and {chooser} wins something
              that they have stopped giving to children.
            effects: {do: give, who: chooser, item: dynamite}
          failure:
            text: '"Not quite! Let''s try a VOLCANO."'
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  dinosaurs:
    role: peak
    when: {setting: museum}
    way: Cross the dinosaur gallery
    lure: In the dinosaur gallery, someone is shouting "Giddy-up," and something is.
    crowd: hobo
    scene:
      title: Terrible Lizard
      text: >-
        A rodeo clown has saddled the tyrannosaurus. It is only bones and wire, but there
        is a clown inside each leg, and they have been practising. It lowers its head and
        roars, on a kazoo. He has tied a little pair of maracas to its arms.
      notes: >-
        The biggest fight before the end. The Rodeo Clown is hard to outrun. The skeleton
        is held together by a few pins, and pulling them is the objective.
      objective: Bring it down.
      foes:
        - {name: Jurassic Hank, kind: rodeo}
        - hobo
      reinforcements:
        turn: 3
        text: One of the eggs hatches. It is not clear how he got in.
        foes: fat
      scenery:
        - name: the meteorite
          aim: hurt
          text: '{who} heaves it off the balcony on to {target}. It has worked before.'
        - name: the ribcage
          aim: hinder
          text: '{who} shuts {target} in it. He cannot help playing it like a xylophone.'
        - name: the curator's stepladder
          aim: objective
          text: '{who} goes up it, and draws out a pin marked DO NOT.'
      finds:
        - {name: thigh bone, use: melee, damage_dice: 5}
      task:
        text: Pull the pins out of the skeleton
        successes: 4
        done:
          text: It takes one more step, and becomes nine hundred separate exhibits.
          go: next
      fight:
        won:
          text: Nobody will ever agree on what killed them.
          go: next
        fled:
          text: >-
            You are small, quick and warm-blooded, and you go down a hole. It is how your
            family has always managed.
          go: next

  stores:
    role: refuge
    when: {setting: museum}
    scene:
      title: Not on Display
      backdrop: library
      text: >-
        You shut yourselves in the stores, with the nine tenths of the collection that nobody
        has seen. There are six thousand beetles, a drawer marked NOSES, ROMAN, and a walrus
        stuffed by someone who had never met one. A spiral stair goes up to the Great Hall.
        There is time to do one thing.
      notes: >-
        The lull before the end. The walrus has no wrinkles at all, and is very restful to
        look at.
      objective: Get your breath back.
      finds: [bandages]
      weakness:
        text: >-
          Whatever your trouble is, they have the oldest known example of it, in a drawer.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} takes it out, and holds it for a long time. It has been preserved with
          arsenic.
      choices:
        - label: Lean on the walrus
          text: >-
            You sit in a row with your backs against it. It has been through worse, and it
            is still smiling.
          effects: {do: heal, who: everyone, amount: 3}
          go: next
        - label: Look up "bang" in the card index
          check: {ability: brains, difficulty: 8}
          success:
            text: '"Paperweight, 1917, gift of the widow." {chooser} carries it very level.'
            effects: {do: give, who: chooser, item: grenade}
          failure:
            text: '"See also Trap, Bear." {chooser} sees also.'
            effects: {do: harm, who: chooser, amount: 2}
          go: next

  gift_shop:
    role: getaway
    when: {setting: museum}
    scene:
      title: Suggested Donation
      text: >-
        The gift shop is laid out so that nobody can cross it in less than twenty minutes.
        At the far end is a revolving door, and beside that a volunteer with a perspex box,
        who has not left her post. You have about fifteen seconds, and those who are slow
        will be going into the collection.
      notes: One roll for everyone. A failure may kill the wounded, so say so first.
      objective: Get out of the door.
      choices:
        - label: Go straight through the displays
          check: {ability: brawl, difficulty: 9}
          success:
            text: >-
              {chooser} goes through the tea towels like a plough. You come out into the night
              in a spray of novelty rubbers.
          failure:
            text: >-
              You all reach the revolving door together, with the clowns, and go round and
              round before it lets you out.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
        - label: Walk past the volunteer without giving
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} looks her in the eye, and keeps walking. The clowns cannot do it.
              You leave them patting their pockets.
          failure:
            text: >-
              {chooser} cracks, and then she asks whether you are a taxpayer. There is a form.
              They catch you at the postcode.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
