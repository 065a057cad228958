format: 2
type: adventure
game: clowns
title: The Greatest Show Left
difficulty: Dangerous
difficulty_by_size: [Deadly, Massacre, Massacre, Dangerous]
sequel_to: last-laugh-motel
pitch: >-
  Three weeks after the little cars came, there is one ferry left and one thing on television.
  Tonight Mr Jolly goes out live to the whole world, and everyone who laughs will join the cast. You
  could stop him. Or you could catch that ferry.
content_notes: [clowns, cartoon gore, player characters will die, infection, guns, heights, alcohol]

cast:
  - name: Captain Ruiz
    about: Traffic warden. Has ticketed four hundred tiny cars, and means to collect.
    abilities: {cool: 3, run: 2, brawl: 2}
    weakness: rules are rules
    items: [axe]
  - name: Little Timmy
    about: Was Mr Jolly's sidekick from the age of six. Is fifty-three, and has been in training.
    abilities: {cool: 1, run: 2, shoot: 3, brawl: 1}
    weakness: the theme tune
    items: [shotgun, booze]
  - name: Dr Voss
    about: Wrote the standard work on the theory of humour. Has never got a joke.
    abilities: {cool: 2, run: 1, shoot: 1, brains: 3}
    weakness: has to explain why it is funny
    items: [medium calibre gun, medicine]
  - name: Jojo
    about: Bicycle courier. Still has one parcel, and still needs a signature.
    abilities: {cool: 1, run: 4, brawl: 1, brains: 1}
    weakness: cannot resist a shortcut
    items: [bat]
  - name: Sister Agnes
    about: Has searched her conscience, and found nothing in there about clowns.
    abilities: {cool: 3, run: 1, brawl: 3}
    weakness: gives everyone one chance to repent
    items: [machete, lucky charm]
  - name: Magnifico
    about: Children's magician. It is personal, and also professional.
    abilities: {cool: 1, run: 3, shoot: 1, brains: 2}
    weakness: an audience
    items: [sword, bandages]

scenes:
  showroom:
    title: Stay Tuned
    backdrop: megastore
    text: >-
      You have been living in a television showroom. At six, all ninety screens come on. "Hello,
      boys and girls," says a face that you have known since you were four. "It's Mr Jolly! Tonight
      at nine we go worldwide, and you'll laugh until you CHANGE." The last ferry also leaves at
      nine.
    notes: >-
      Mr Jolly broadcasts from the Big Top, in the stadium by the docks, so the ferry and the show
      lie the same way and the party need not choose until the quayside. Survivors of Last Laugh
      Motel bring their levels, and perhaps the wind-up key. As before, every escape from a fight
      earns a point.
    objective: Cross the city to the docks.
    asides:
      - needs: {at_least: {xp: 1}}
        text: >-
          "And a special hello to my friends from the motel," he adds, and looks straight at
          {chooser}. "I've saved you seats."
      - needs: {item: wind-up key}
        text: On {chooser}'s shoulder, the wind-up key has begun to turn by itself.
      - needs: {earlier: child_lock}
        text: >-
          "Somebody," he says, "has been fiddling with the locks on my cars." He holds up a number
          plate, and a photograph of {chooser}. The other 599 are parked behind him.
      - needs: {earlier: end_of_the_line}
        text: >-
          The coach is still outside, where you left it. It has eleven parking tickets, and in the
          luggage hold is a fire axe that the driver never mentioned.
        effects: {do: give, who: chooser, item: axe}
      - needs: {earlier: late_checkout}
        text: >-
          There is a short film about a motel sign, with some tiny people clinging to the top. It
          has been speeded up, and set to a saxophone.
      - needs: {earlier: disguised}
        text: >-
          In the studio audience, the whole front row is wearing golf trousers and a bath mat. You
          have started a fashion.
    weakness:
      text: The theme tune starts. You know all the words. You know the actions.
      then: >-
        {chooser} does the actions. The last one is a forward roll, and this is a room full of
        televisions.
      effects: {do: harm, who: chooser, amount: 2}
    finds: [bandages]
    choices:
      - label: Study the picture
        check: {ability: brains, difficulty: 8}
        success:
          text: >-
            Behind him, {chooser} spots one fat orange cable, taped to the tent pole. The end of the
            world is running off a single extension lead.
          set: knows_plug
        failure:
          text: He does the bit with the ladder. It has not aged a day.
          effects: {do: call, who: chooser, check: laughter, modifier: 3}
      - label: Go over the flyover
        go: flyover
      - label: Go down through the Underground
        go: underground

  flyover:
    title: Rush Hour
    backdrop: highway
    text: >-
      Six lanes of dead traffic. A tumbleweed of orange wig rolls by. Then a barrel in the fast lane
      grows a hat, and a lasso drops neatly over the wing mirror next to your head.
    notes: >-
      Rodeo Clowns are the fastest there are, but easy to hit. They cannot resist a charging animal,
      and anything with horns will do, including a car.
    objective: Get across.
    foes: {kind: rodeo, name: Buckshot Bobo}
    reinforcements:
      - text: A second barrel comes bowling up the slip road, yodelling.
        foes: rodeo
    finds: [high calibre gun]
    scenery:
      - name: the airbag
        aim: hinder
        text: >-
          {who} waves {target} into a hatchback, and kicks the bumper. It is the first thing ever to
          throw him.
      - name: the overhead sign
        aim: hurt
        text: >-
          {who} pulls the last bolt. It says EXPECT DELAYS, and {target} should have.
    fight:
      won:
        text: He lasted just over eight seconds. He would have been proud.
        go: tax_office
      fled:
        text: You slide down the embankment on a road sign. It says GIVE WAY, and you have.
        effects: {do: award, who: everyone, reason: getting away}
        go: tax_office
      choices:
        - label: Let off the handbrake of a cattle truck
          check: {ability: brains, difficulty: 10}
          success:
            text: >-
              It rolls away, lowing. He has to. He whoops, leaps on, and rides it off the end of the
              bridge.
            go: tax_office

  underground:
    title: Mind the Gap
    backdrop: subway
    text: >-
      The platform is packed with mimes, hundreds of them, each holding a strap that is not there
      and swaying slightly. Nobody speaks or makes eye contact. It takes you a moment to notice
      anything wrong.
    notes: >-
      They think that they are on a train. Anyone who acts like a commuter is safe. A failure means
      a fight with only the nearest few.
    objective: Get along the platform.
    calls: {check: freak_out, modifier: 4}
    weakness:
      text: One of them is standing on the wrong side of the escalator. One of them has your seat.
      then: >-
        {chooser} makes a scene. Four hundred heads turn, and silently make it back, with all the
        gestures. It is a very good likeness.
      effects: {do: call, who: chooser, check: freak_out, modifier: 4}
    choices:
      - label: Commute
        check: {ability: cool, difficulty: 8}
        success:
          text: >-
            {chooser} gives up all hope, and blends right in. Under a bench is an unattended bag.
            For once, the announcements were right.
          effects: {do: give, who: chooser, item: grenade}
          go: tax_office
        failure:
          text: >-
            {chooser} says "Sorry."
          go: quiet_carriage
      - label: Run along the tracks
        check: {ability: run, difficulty: 9}
        success:
          text: >-
            You get to the next station just ahead of a train that is not there. You feel the wind
            of it.
          go: tax_office
        failure:
          text: >-
            {chooser} is clipped by a train that is not there.
          effects: {do: harm, who: chooser, amount: 3}
          go: quiet_carriage

  quiet_carriage:
    title: The Quiet Carriage
    backdrop: subway
    text: >-
      The nearest mimes lower their invisible newspapers. One of them points to a sign, which is
      also invisible, but you get the gist.
    notes: Slow, and endless. Two more join in the third turn. The stairs are right there.
    objective: Get to the stairs.
    foes: {kind: mime, count: 3}
    reinforcements:
      - turn: 3
        text: The doors open, apparently, and more get on.
        foes: {kind: mime, count: 2}
    scenery:
      - name: the ticket barrier
        aim: hinder
        text: >-
          {who} taps out. {target} is told to seek assistance, and has no way to ask for it.
      - name: the live rail
        aim: hurt
        text: >-
          {who} mimes a short cut. {target} takes it, and makes a noise for the first time in thirty
          years.
      - name: the escalator
        aim: objective
        text: >-
          {who} finds that it is working. Nobody has ever seen it do that.
    task:
      text: Get to the stairs
      successes: 3
      done:
        text: >-
          {chooser} says "Excuse me" a little more firmly, and you are through.
        go: tax_office
    fight:
      won:
        text: The rest look at their watches, and tut without a sound.
        go: tax_office
      fled:
        text: You vault the barrier. They cannot follow, because they have lost their tickets.
        effects: {do: award, who: everyone, reason: getting away}
        go: tax_office

  tax_office:
    title: The Resistance
    backdrop: office
    text: >-
      The last free people in the city are in a tax office, where nothing funny has ever happened.
      Their leader, Mrs Pym, stamps you in. "The ferry holds two hundred," she says, "and it will do
      no good if that programme goes out. I have some dynamite. You will have to sign for it." Over
      in Accounts, somebody giggles.
    notes: >-
      A safe scene, for first aid and for new characters to join. Mrs Pym does not plead. One of her
      clerks has been hiding a bite, and has just drawn a smiley face on a form.
    objective: Rest, and take what help there is.
    finds: [dynamite, medicine]
    weakness:
      text: >-
        There is a bottle in the filing cabinet, a queue to be kept, and a room full of people who
        have not heard your story.
      then: >-
        {chooser} is found out, and fined. Mrs Pym staples the receipt on personally, and adds a
        rebate.
      effects:
        - {do: harm, who: chooser, amount: 2}
        - {do: give, who: chooser, item: booze}
    choices:
      - label: Ask what she knows about Mr Jolly
        check: {ability: brains, difficulty: 6}
        success:
          text: >-
            She has his returns. His name is Norman Peabody, he wanted to play Hamlet, and he has
            never once been asked about it.
          set: knows_name
        failure:
          text: That is confidential. It may be the end of the world, but there are procedures.
      - label: Look into that giggling in Accounts
        check: {ability: cool, difficulty: 8}
        success:
          text: >-
            {chooser} walks the clerk calmly into the stationery cupboard, and locks it. Mrs Pym
            opens the box of seized goods in thanks.
          effects: {do: give, who: chooser, item: chainsaw}
          go: fairground
        failure: audit
      - label: Press on to the docks
        go: fairground

  audit:
    title: An Irregularity
    backdrop: office
    text: >-
      The clerk turns round. He has been at the correcting fluid, and it goes all the way to his
      ears. So have the two at the next desks. One of them has a kazoo.
    notes: >-
      Three White Faces, so there may be a din. Running draws them away from the office, which saves
      it just as well as winning does.
    objective: Beat them, or lead them away.
    foes: {kind: white_face, count: 3}
    scenery:
      - name: the shredder
        aim: hurt
        text: >-
          {who} feeds in the end of a very long tie. {target} is dealt with in the strictest
          confidence.
      - name: the red tape
        aim: hinder
        text: It is a real thing, and comes on a roll. {who} refers {target} to another department.
    fight:
      won:
        text: Mrs Pym writes them off.
        go: fairground
      fled:
        text: >-
          They chase you out into the street, and the door locks behind them. Mrs Pym marks you down
          as a charitable donation.
        effects: {do: award, who: everyone, reason: getting away}
        go: fairground

  fairground:
    title: The Midway
    text: >-
      The road to the docks has come out in stalls. There is candyfloss with a parting in it. You
      can win a goldfish, or the man who used to run the pet shop. Two ways lead through, the Hall
      of Mirrors and the Food Court.
    notes: >-
      The mirrors hide an Evil Clown, but a clever party can get by without meeting it. The Food
      Court is a certain fight with slow clowns, which is easy to run from.
    objective: Get through the fair.
    calls: {check: freak_out, modifier: 4}
    weakness:
      text: Roll up, roll up. There is a stall here for exactly what is wrong with you.
      then: >-
        {chooser} has a go, and then another, and wins. The prize is handed over by the hand that
        came with it.
      effects:
        - {do: call, who: chooser, check: freak_out, modifier: 4}
        - {do: give, who: chooser, item: pie}
    choices:
      - label: Try the shooting gallery
        check: {ability: shoot, difficulty: 8}
        success:
          text: >-
            Three ducks in a row. The stallholder is bound by an older law than hunger, and hands
            over the prize.
          effects: {do: give, who: chooser, item: lucky charm}
        failure:
          text: The ducks return fire.
          effects: {do: harm, who: chooser, amount: 3}
      - label: Find a way through the mirrors
        check: {ability: brains, difficulty: 9}
        success:
          text: >-
            {chooser} keeps one hand on the wall and both eyes shut. Something keeps pace with you
            the whole way, sulking.
          go: quayside
        failure: mirrors
      - label: Cut through the Food Court
        go: food_court

  mirrors:
    title: The Hall of Mirrors
    backdrop: corridor
    text: >-
      In this one you are tall. In this one you are wide. In this one you are lying on the floor,
      and a clown with filed teeth is going through your pockets. He looks up. "Oh, don't mind me,"
      he says. "I'm early."
    notes: >-
      An Evil Clown is hard to hit, hard to hurt and fast, and his taunt can drop anyone. Nobody
      should stay. Speak softly, and know things about them.
    objective: Get out. Any way will do.
    foes: {kind: evil, name: Mr Whisper}
    finds: [sword]
    scenery:
      - name: the thin mirror
        aim: hinder
        text: >-
          {who} swings it round. {target} is suddenly two inches wide, and cannot lift his shoes.
      - name: the fire exit sign
        aim: objective
        text: >-
          {who} notices that only one of them reads the right way round.
    task:
      text: Make your own exit
      successes: 3
      done:
        text: >-
          {chooser} goes through nine mirrors in a straight line. That is sixty-three years of bad
          luck, which sounds like a wonderfully long time.
        go: quayside
    fight:
      won:
        text: All his reflections look down at him, embarrassed, and leave.
        go: quayside
      fled:
        text: You hit four exits before you find the one that is not glass.
        effects: {do: award, who: everyone, reason: getting away}
        go: quayside

  food_court:
    title: The Food Court
    backdrop: food_court
    text: >-
      It is an actual court. Two vast clowns in wigs are trying a man for being delicious. The
      usher, carrying a tureen, sees you, turns, and takes out a pillar with it.
    notes: >-
      Fat Clowns spray bile at close quarters, and the Bumbling one is hurt only by a 6. All three
      are slow.
    objective: Do not get called as a witness.
    foes: [{kind: fat, count: 2}, {kind: bumbling, name: The Usher}]
    finds: [pie]
    scenery:
      - name: the kebab spit
        aim: hurt
        text: >-
          {who} approaches the bench, at a run. {target} takes the point.
      - name: the tureen
        aim: hinder
        text: >-
          {who} enters the soup into evidence. {target} is overturned on appeal.
    fight:
      won:
        text: The court rises, and comes down again over a wide area.
        go: quayside
      fled:
        text: You jump bail, and two tables. The accused gets out behind you, trailing parsley.
        effects: {do: award, who: everyone, reason: getting away}
        go: quayside
      choices:
        - label: Move for a recess for lunch
          check: {ability: brains, difficulty: 10}
          success:
            text: Granted. They start on the usher.
            go: quayside

  quayside:
    title: Ten to Nine
    backdrop: pier
    text: >-
      To the left, at the end of a long pier, the ferry sounds its horn. To the right stands the Big
      Top, a mile high and gently breathing, with a satellite dish on top. Six hundred tiny cars are
      parked outside. Nobody would blame you. There would be nobody to.
    notes: >-
      The big decision, so let it take as long as it takes. The ferry is one hard fight, and saves
      only those aboard. The Big Top is worse, and saves everyone.
    objective: Save yourselves, or the world.
    finds: [bandages]
    weakness:
      text: This may be your last chance to be exactly who you are.
      then: >-
        {chooser} is exactly that, at the top of their voice, from a bollard. It is a wet bollard.
      effects: {do: harm, who: chooser, amount: 2}
    choices:
      - label: Run for the ferry
        go: pier
      - label: Go round to the stage door
        go: backstage
      - label: Queue for tickets, like anyone else
        check: {ability: cool, difficulty: 9}
        success:
          text: >-
            The doorman searches your bags, ignores the weapons and confiscates a bottle of water.
            You slip behind the seats.
          go: wings
        failure:
          text: The box office sees {chooser} trembling. "Performers round the back," it says.
          go: backstage
      - label: Try the wind-up key in the tiny cars
        needs: {item: wind-up key}
        text: >-
          It fits number 14. You all get in, somehow, crawl down a long row of light bulbs, and come
          out of a trunk backstage. Nobody sees you arrive.
        set: unseen
        go: backstage

  pier:
    title: The End of the Pier Show
    backdrop: pier
    text: >-
      The ferry is already moving. Between you and it are two hundred yards of wet planks, and a
      posse. The leader tips his hat. There is a smaller hat under it. Both ends of his horse are
      hungry.
    notes: >-
      Running is the whole point, but Rodeo Clowns are quick. Whoever gets away still has to make
      the jump.
    objective: Catch the ferry.
    foes: [{kind: rodeo, count: 3}, {kind: bumbling, name: The Horse}]
    reinforcements:
      - turn: 2
        text: The Punch and Judy booth stands up.
        foes: auguste
    scenery:
      - name: the deckchairs
        aim: hinder
        text: >-
          {who} hands {target} a deckchair, and asks for help putting it up. That is the last of him
          for a while.
      - name: the dodgem
        aim: objective
        text: >-
          {who} finds a coin. You go down the pier at nine miles an hour, hitting everything.
      - name: the loose plank
        aim: hurt
        text: >-
          {who} stamps on one end. {target} is standing on the other, out of respect for
          tradition.
    task:
      text: Reach the end of the pier
      successes: 3
      done:
        text: >-
          {chooser} runs out of pier, with everyone close behind.
        go: gangplank
    fight:
      won:
        text: That's the way to do it.
        go: gangplank
      fled:
        text: You go down the pier like a dropped tray.
        effects: {do: award, who: everyone, reason: getting away}
        go: gangplank

  gangplank:
    title: Mind the Other Gap
    backdrop: ferry
    text: >-
      There are ten feet of black water between the pier and the stern. Now eleven. Things with red
      noses are bobbing in it, and you would not last long among them. A deckhand calls across to
      ask if you have booked.
    notes: >-
      One roll for everyone. A failure means the water and 12 hit points, which few of them have.
    objective: Get aboard.
    choices:
      - label: Jump
        check: {ability: run, difficulty: 10}
        success:
          text: >-
            {chooser} lands on the deck, and hauls the rest in by whatever comes to hand.
          go: foreign_parts
        failure:
          text: It was twelve. They have seals.
          effects: {do: harm, who: everyone, amount: 12}
          go: foreign_parts
      - label: Throw the mooring rope
        check: {ability: shoot, difficulty: 9}
        success:
          text: It catches the flagpole. You leave your country on water skis, without the skis.
          go: foreign_parts
        failure:
          text: It catches the propeller. You do get aboard, eventually, in instalments.
          effects: {do: harm, who: everyone, amount: 12}
          go: foreign_parts

  backstage:
    title: Five Minutes, Please
    backdrop: theatre
    text: >-
      Ropes, sawdust and a rack of spare faces. A clown with a headset hurries by, and then comes
      slowly back. "Are you the volunteers from the audience?" he asks. "Only you look very intact."
    notes: >-
      A good lie or a good climb gets them to the ring unannounced. Otherwise it is the Green Room,
      and the warm-up man.
    objective: Get to the ring.
    weakness:
      text: There is a door with a star on it, a tray of drinks, and a sign that says NO ENTRY.
      then: >-
        {chooser} goes straight in. It is where they keep the understudies' faces, and one of them
        is a good fit. There is a drink on the side.
      effects:
        - {do: call, who: chooser, check: freak_out, modifier: 4}
        - {do: give, who: chooser, item: booze}
    choices:
      - label: Slip past while he checks his list
        needs: {flag: unseen}
        text: >-
          You did not come in, so you are not on it, so you cannot be here. He goes away relieved.
        go: wings
      - label: Say that you are from the network
        check: {ability: cool, difficulty: 9}
        success:
          text: >-
            {chooser} says that you have a few notes. For the first time, you see a clown look
            frightened.
          go: wings
        failure:
          text: He asks which network. {chooser} says "The big one."
          go: green_room
      - label: Go up the ropes
        check: {ability: run, difficulty: 9}
        success:
          text: You cross high above his head, on a wire, without a net or any dignity.
          go: wings
        failure:
          text: >-
            {chooser} pulls the wrong rope, and the floor opens with a slide whistle.
          go: green_room

  green_room:
    title: The Green Room
    backdrop: theatre
    text: >-
      It was not green to begin with. The warm-up man is running through his material with two
      stagehands. "Fresh crowd!" he cries. "Anyone here from out of town? Anyone here got a blood
      type?"
    notes: >-
      An Auguste and his taunts, just before the finale. Every hit point spent here will be missed.
    objective: Save your strength for the star.
    foes: [{kind: auguste, name: Cheeky Charlie}, {kind: hobo, count: 2}]
    finds: [grenade]
    scenery:
      - name: the sandbag
        aim: hurt
        text: >-
          {who} unties a rope, and {target} gets the biggest laugh of his career.
      - name: the long hook
        aim: hinder
        text: >-
          It has hung there since the music halls. {who} reaches out, and {target} goes off
          sideways.
      - name: the prop basket
        aim: search
        text: Under the rubber ones, {who} finds one that is not.
    fight:
      won:
        text: You have been a wonderful audience.
        go: wings
      fled:
        text: You follow the signs marked THIS WAY TO THE SCREAMING.
        effects: {do: award, who: everyone, reason: getting away}
        go: wings

  wings:
    title: In the Wings
    backdrop: circus_ring
    text: >-
      Through the curtain you can see the ring, the cameras and ten thousand people, tied to their
      seats. The tent pole goes up into the dark. An orange cable runs down it, to a socket right
      between Mr Jolly's feet. A drum begins to roll.
    notes: >-
      The last breath before the finale. Tell them plainly what they can try in the ring. The
      dynamite wins without meeting him at all, at a price.
    objective: Stop the show.
    choices:
      - label: Blow up the tent pole
        needs: {item: dynamite}
        check: {ability: shoot, difficulty: 9}
        effects: {do: take, who: holder, item: dynamite}
        success:
          text: >-
            It is a lovely throw. It occurs to {chooser}, as it lands, that you are also in the
            tent.
          effects: {do: harm, who: everyone, amount: 8}
          go: house_down
        failure:
          text: >-
            Mr Jolly catches it, lights a cigar with it and swallows it. His ears smoke. He beckons.
          go: ring
      - label: Make your entrance
        go: ring

  ring:
    title: Live at Nine
    backdrop: circus_ring
    text: >-
      He is smaller than he looks on television, and has more teeth. "Volunteers!" cries Mr Jolly,
      and picks up the mallet that you once asked for at Christmas. The red light comes on. Four
      billion people lean forward.
    notes: >-
      A Famous Clown has hit points, sets the others on one victim, and can make everyone laugh.
      They can kill him, pull the plug, or ask about Hamlet. Fleeing leaves the show on the air,
      with the ferry still just in reach.
    objective: Get him off the air.
    foes:
      - {kind: famous, name: Mr Jolly, items: [{name: Jolly mallet, use: melee, damage_dice: 3}]}
      - {kind: hobo, count: 2}
      - rodeo
    reinforcements:
      - turn: 2
        text: >-
          "And now," cries Mr Jolly, "a very special guest!"
        foes: {kind: evil, name: Auntie Grin}
    scenery:
      - name: the human cannon
        aim: hurt
        text: >-
          {who} loads it with everything from the front row's pockets. {target} gets a close-up.
      - name: the safety net
        aim: hinder
        text: >-
          {who} cuts it down. For the first time in its life it catches somebody, and it is
          {target}.
      - name: the trapeze
        aim: objective
        text: >-
          {who} crosses the ring with the greatest of ease, and comes down among the sockets.
    task:
      text: Find the right plug
      successes: 4
      done:
        text: >-
          {chooser} pulls out the kettle, the fairy lights and, at last, the apocalypse.
        go: cancelled
    fight:
      won:
        text: >-
          "Be good, boys and girls," he whispers, and his bow tie spins slowly to a stop.
        go: cancelled
      fled:
        text: You go out under the canvas, to a big hand. The ferry sounds its horn one last time.
        effects: {do: award, who: everyone, reason: getting away}
        go: pier
      choices:
        - label: Pull the plug
          needs: {flag: knows_plug}
          check: {ability: run, difficulty: 10}
          success:
            text: >-
              {chooser} slides between the great shoes, and yanks.
            go: cancelled
        - label: Ask Norman for his Hamlet
          needs: {flag: knows_name}
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              The mallet sinks. "Do you mean it?" he says, in quite a different voice. He borrows a
              skull from the front row.
            go: the_dane

endings:
  cancelled:
    title: Cancelled
    text: >-
      All over the world, the screens go to a picture of a potter's wheel. With nobody watching, the
      clowns wind down like toys. You walk out into a grey, drizzling, humourless dawn, and it is
      the loveliest thing that you have ever seen.
  the_dane:
    title: The Rest Is Silence
    backdrop: theatre
    text: >-
      He does the whole play, uncut, taking all the parts. It lasts five hours and nobody on Earth
      laughs once. By the end, the greasepaint is sliding off a million puzzled faces. The reviews
      are mixed.
  house_down:
    title: Bringing the House Down
    result: mixed
    text: >-
      A square mile of canvas settles over the docks. The audience crawls out, and the broadcast
      never does. They search for weeks, but all that they find of Mr Jolly is his shoes, and a note
      that says BACK AFTER THESE MESSAGES.
  foreign_parts:
    title: Foreign Parts
    backdrop: ferry
    result: mixed
    text: >-
      At nine, somebody sensible throws the ferry's television over the side. You steer for an
      island with no signal and a strict church. Some nights, when the wind is from the mainland,
      you can hear the applause.
  series_regulars:
    title: Series Regulars
    backdrop: circus_ring
    result: loss
    text: >-
      The show is a hit. It runs for ever, on every channel. You are in it most weeks, third from
      the left, getting the bucket of paste, and you have never been so happy. You cannot stop being
      so happy.
wipeout: series_regulars
