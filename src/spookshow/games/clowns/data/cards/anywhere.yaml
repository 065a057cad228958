format: 2
type: pack
game: clowns

cards:
  boomerang:
    role: plant
    scene:
      title: A Present from Alice Springs
      text: >-
        Somebody has dropped a suitcase, and it has burst. There are some shirts, a toy koala
        and a boomerang. A long way off, a lone clown is standing with his back to you. It
        is really too good to miss.
      notes: >-
        Whatever they do, the boomerang gets thrown, and does not come back. Do not mention
        it again until the end.
      objective: Resist, or do not.
      choices:
        - label: Throw it at him
          check: {ability: shoot, difficulty: 7}
          success:
            text: >-
              It is a beautiful throw. It misses him by a foot, and he dies of surprise. You
              wait for it to come back. After a while, {chooser} says that you may as well
              get on.
            effects: {do: award, who: chooser, reason: style}
          failure:
            text: >-
              {chooser} misses by a right angle, and it whirrs off into the dark. You wait
              for it to come back. It does not.
          go: next
        - label: Leave it, and take the shirts for bandages
          text: >-
            {chooser} tosses it aside. It gathers speed, turns a corner and is gone. You listen
            for it landing, and it does not.
          effects: {do: give, who: chooser, item: bandages}
          go: next
      asides: {set: boomerang}
    adds:
      showdown:
        fight:
          choices:
            - label: Listen. Is that a whirring noise? Duck
              needs:
                flag: [boomerang, big_finish]
              check: {ability: run, difficulty: 8}
              once: true
              success:
                text: >-
                  {chooser} ducks. It has been a long way, and has ice on it, and a luggage
                  label. It takes {villain} just behind the ear.
                clear: boomerang
                go: triumph
              failure:
                text: '{chooser} ducks too soon, and it goes by overhead, on another lap.'
      getaway:
        asides:
          needs: {flag: boomerang}
          text: >-
            A hand closes on {chooser}'s collar. There is a whirring noise, and a clonk, and
            the hand lets go. The boomerang drops at your feet, worn quite thin. You get a
            moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: boomerang
      ending:
        asides:
          needs: {flag: boomerang}
          text: >-
            Seven years later, at a barbecue, {chooser} is knocked unconscious by a boomerang.

  on_hold:
    role: plant
    scene:
      title: Your Call Is Important
      text: >-
        A mobile phone is lying in a shoe. Its owner got through to the army's clown helpline,
        shortly before he stopped needing it. "You are number," it says, "four hundred and
        six, in the queue." Then it plays some Vivaldi. The battery is good.
      notes: >-
        They take the phone along. Hum a bar of Vivaldi in quiet moments, and count the queue
        down.
      objective: Please hold.
      choices:
        - label: Press 2 for emergencies
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              {chooser} gets through four menus, and is given some recorded advice on first
              aid, which is rather good. You are number three hundred and ninety. You take
              it with you.
            effects: {do: heal, who: everyone, amount: 2}
          failure:
            text: '{chooser} presses 2, and it is now in Welsh. You take it with you.'
          go: next
        - label: Put it in a pocket, and search the other shoe
          text: >-
            There is a knife in the sock. From now on, wherever you go, {chooser} is faintly
            accompanied by "Spring".
          effects: {do: give, who: chooser, item: knife}
          go: next
      asides: {set: on_hold}
    adds:
      showdown:
        fight:
          choices:
            - label: The Vivaldi has stopped. Give your position
              needs:
                flag: [on_hold, big_finish]
              check: {ability: cool, difficulty: 8}
              once: true
              success:
                text: >-
                  "Sorry to keep you, it's Janet, Artillery." {chooser} spells it out, and
                  tosses the phone over. "It's for you." {Villain} picks it up. Janet is extremely
                  accurate.
                clear: on_hold
                go: triumph
              failure:
                text: '{chooser} does not have the reference number, and is transferred.'
      getaway:
        asides:
          needs: {flag: on_hold}
          text: >-
            The Vivaldi stops. "Janet, Artillery, how can I help?" {chooser} screams. "Lovely,"
            says Janet, and everything for fifty yards behind you goes up in the air. You
            get a moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: on_hold
      ending:
        asides:
          needs: {flag: on_hold}
          text: >-
            In {chooser}'s pocket, the Vivaldi stops. "Hello, Artillery?" says someone, and
            the battery goes.

  goose:
    role: plant
    scene:
      title: This Way Up
      text: >-
        There is a crate in the way, with air holes. It has been addressed to {place}, and
        before that to a dozen other places, each of which has sent it on. Two clowns are
        lying beside it with their arms broken. Through one of the holes, you are being looked
        at by a goose.
      notes: >-
        The crate has to be opened or shifted, and either way the goose gets out. It walks
        off. It remembers who was civil, and it hates anything else that honks.
      objective: Get past the crate.
      choices:
        - label: Let it out, respectfully
          check: {ability: cool, difficulty: 7}
          success:
            text: >-
              {chooser} undoes the catch, and stands with eyes lowered. The goose takes a
              good look at each of you. Somewhere a clown honks, and its head turns slowly.
              It walks off that way.
            effects: {do: award, who: chooser, reason: style}
          failure:
            text: >-
              It takes a piece out of {chooser}, as a formality. Somewhere a clown honks,
              and its head turns slowly. It walks off that way.
            effects: {do: harm, who: chooser, amount: 1}
          go: next
        - label: Lever the crate aside
          text: >-
            The side comes off in {chooser}'s hands, with nails in. The goose steps out, nods
            curtly, and goes off towards the sound of honking, like someone who has heard
            their name.
          effects:
            do: give
            who: chooser
            item: {name: plank with nails in, use: melee, damage_dice: 3}
          go: next
      asides: {set: goose}
    adds:
      showdown:
        fight:
          choices:
            - label: There is a goose behind {villain}. Honk
              needs:
                flag: [goose, big_finish]
              check: {ability: cool, difficulty: 8}
              once: true
              success:
                text: >-
                  {chooser} honks, and points. You had always heard that they can break a
                  man's arm. It turns out that this is just where they start.
                clear: goose
                go: triumph
              failure:
                text: "{chooser}'s mouth is too dry. The goose looks at its foot."
      getaway:
        asides:
          needs: {flag: goose}
          text: >-
            Something white walks past you, going the other way, and stops in the middle of
            the path, and spreads its wings. It does not look round. The noises last long
            enough for you to get your breath.
          effects: {do: heal, who: everyone, amount: 2}
          clear: goose
      ending:
        asides:
          needs: {flag: goose}
          text: >-
            When you get home, the goose is there. It lives with {chooser} now. It was not
            discussed.

  piano:
    role: plant
    scene:
      title: Sign Here
      text: >-
        A delivery man is propped against his trolley, with a good deal of him missing. "One
        piano," he says. "It's up there now, on the helicopter. They drop it on whoever signs."
        He holds out the docket. "I've been telling them for years that it's a bad system."
      notes: >-
        They end up with the docket. Nobody should sign it. No performer can refuse to give
        an autograph.
      objective: Do not sign anything.
      choices:
        - label: Make him comfortable
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              {chooser} tells him that it was left with a neighbour, and he dies at peace.
              You keep the docket, and his box cutter. Far overhead, something is hovering.
            effects: {do: give, who: chooser, item: knife}
          failure:
            text: >-
              {chooser} tries the pen on the corner of the docket, to see if it works, and
              is hit by a piano stool. You keep the docket.
            effects: {do: harm, who: chooser, amount: 2}
          go: next
        - label: Take the docket, and his sandwiches
          text: >-
            They are egg. You eat them as you go, and far overhead, something heavy follows
            along.
          effects: {do: heal, who: everyone, amount: 2}
          go: next
      asides: {set: piano}
    adds:
      showdown:
        fight:
          choices:
            - label: Ask {villain} for an autograph
              needs:
                flag: [piano, big_finish]
              check: {ability: cool, difficulty: 8}
              once: true
              success:
                text: >-
                  "It's for my niece," says {chooser}, holding out the docket. There is a
                  flourish, and a pause, and a growing shadow. It is a chord of C major, with
                  everything else as well.
                clear: piano
                go: triumph
              failure:
                text: >-
                  The pen does not work. {chooser} gets the docket back, and breathes on the
                  nib.
      getaway:
        asides:
          needs: {flag: piano}
          text: >-
            {chooser} drops the docket. The first clown to reach it cannot resist a form,
            and signs it with a flourish. The piano gets him and the nine behind. You get
            a moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: piano
      ending:
        asides:
          needs: {flag: piano}
          text: >-
            {chooser} still has the docket. On still days you can hear the helicopter, waiting.

  thread:
    role: plant
    scene:
      title: A Loose End
      text: >-
        A thread of spangled wool is caught on a nail. It leads away round the corner, quite
        taut, and twitches now and then, as though whoever is on the other end were walking
        about and giving orders.
      notes: >-
        It is the villain, who is unravelling and has not noticed. One way or another it comes
        with them. Mention now and then how big the ball is getting.
      objective: Do not pull at it.
      choices:
        - label: Wind it up as you go
          check: {ability: run, difficulty: 7}
          success:
            text: >-
              {chooser} has the knack, and it keeps coming. Soon there is enough to bind a
              wound with, and still no sign of the other end.
            effects: {do: give, who: chooser, item: bandages}
          failure:
            text: >-
              {chooser} goes over it, twice, and gets up with it knotted to a belt loop. It
              keeps coming.
            effects: {do: harm, who: chooser, amount: 1}
          go: next
        - label: Step over it, and pull out the nail
          text: >-
            It is a very big nail. The thread comes too, and {chooser} cannot get it off,
            and so it trails along behind you, getting longer.
          effects:
            do: give
            who: chooser
            item: {name: very big nail, use: melee, damage_dice: 2}
          go: next
      asides: {set: thread}
    adds:
      showdown:
        fight:
          choices:
            - label: The thread leads to {villain}. Pull
              needs:
                flag: [thread, big_finish]
              check: {ability: brawl, difficulty: 8}
              once: true
              success:
                text: >-
                  {chooser} pulls, hand over hand. The costume goes first, from the ankles
                  up. Then it turns out that it was not a costume. The nose rolls a little
                  way, and stops.
                clear: thread
                go: triumph
              failure:
                text: It snags. {Villain} is now in shorts, and no less angry.
      getaway:
        asides:
          needs: {flag: thread}
          text: >-
            The thread that you have been trailing all night has been round every post in
            {place}. It goes tight, at shin height. You listen to them all arrive at it, and
            get a moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: thread
      ending:
        asides:
          needs: {flag: thread}
          text: >-
            That winter, {chooser} knits the spangled wool into a scarf. It has to be kept
            in a locked drawer.

  apple_pie:
    role: plant
    scene:
      title: 'Caution: Filling May Be Hot'
      text: >-
        A hot apple pie, in a cardboard sleeve, is lying in a small crater. By the receipt,
        it was bought nine days ago at a motorway services. A clown has taken one bite. You
        can see the wall through the back of his head.
      notes: >-
        It never cools. They carry it along, and it should scorch something in every scene.
      objective: Let it cool.
      choices:
        - label: Pick it up by the corners
          check: {ability: run, difficulty: 7}
          success:
            text: >-
              {chooser} gets it into a flask, which begins to tick. It is pleasant to walk
              beside, like a stove.
            effects: {do: heal, who: everyone, amount: 2}
          failure:
            text: >-
              {chooser} touches a bit of the filling, and no longer has that fingerprint.
              You carry it on a shovel.
            effects:
              - {do: harm, who: chooser, amount: 1}
              - do: give
                who: chooser
                item: {name: shovel, use: melee, damage_dice: 3}
          go: next
        - label: Find some tongs
          text: >-
            It takes a while, but they are good long tongs. {chooser} carries it out in front,
            and it lights the way.
          effects:
            do: give
            who: chooser
            item: {name: tongs, use: melee, damage_dice: 2}
          go: next
      asides: {set: apple_pie}
    adds:
      showdown:
        fight:
          choices:
            - label: Offer {villain} the apple pie
              needs:
                flag: [apple_pie, big_finish]
              check: {ability: brains, difficulty: 8}
              once: true
              success:
                text: >-
                  "It's had ages," says {chooser}. No clown has ever turned down a pie. There
                  is a bite, and a thoughtful look, and a shaft of white light from each ear.
                clear: apple_pie
                go: triumph
              failure:
                text: >-
                  {Villain} blows on it first, and the front row catches fire. {chooser} gets
                  it back with the tongs.
      getaway:
        asides:
          needs: {flag: apple_pie}
          text: >-
            {chooser} drops the apple pie. It goes through the ground behind you, and keeps
            going, and the clowns who are in front go down after it. You get a moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: apple_pie
      ending:
        asides:
          needs: {flag: apple_pie}
          text: '{chooser} still has the apple pie. It heats the whole street.'

  half_a_joke:
    role: plant
    scene:
      title: Stop Me If You Have Heard It
      text: >-
        A very old clown is dying under a heap of coats. He is from before all this, and does
        not hold with it. "I've one left," he says. "Never told it. What's the difference
        between a bishop and a wheelbarrow?" You say that you do not know. He smiles, and
        takes a breath, and that is that.
      notes: >-
        There is no punchline. People can live with that, just about. A clown cannot.
      objective: Try not to think about it.
      choices:
        - label: Go through his pockets for the answer
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              {chooser} finds a dove, a flask, and a slip of paper. It says "Bishop / wheelbarrow."
            effects: {do: give, who: chooser, item: booze}
          failure:
            text: >-
              {chooser} finds a mousetrap, and another, and then, knowing perfectly well,
              a third.
            effects: {do: harm, who: chooser, amount: 1}
          go: next
        - label: Cover him up, and take his cane
          text: >-
            You walk on in silence. "Is it something to do with the legs?" says {chooser},
            and is told to leave it.
          effects:
            do: give
            who: chooser
            item: {name: cane, use: melee, damage_dice: 3}
          go: next
      asides: {set: half_a_joke}
    adds:
      showdown:
        fight:
          choices:
            - label: Ask {villain} about the bishop and the wheelbarrow
              needs:
                flag: [half_a_joke, big_finish]
              check: {ability: cool, difficulty: 8}
              once: true
              success:
                text: >-
                  "Go on, then," says the look. "What IS the difference?" {chooser} shrugs.
                  You watch it go in, and go round, and find no way out. The head swells for
                  nearly a minute.
                clear: half_a_joke
                go: triumph
              failure:
                text: '{chooser} says "vicar" by mistake, and everybody knows that one.'
      getaway:
        asides:
          needs: {flag: half_a_joke}
          text: >-
            "What's the difference," {chooser} shouts back, "between a bishop and a wheelbarrow?"
            The footsteps slow down. Some of them sit. You get a moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: half_a_joke
      ending:
        asides:
          needs: {flag: half_a_joke}
          text: >-
            Twenty years on, in the middle of the night, {chooser} sits up in bed and says
            "Oh, that's filthy."

  vacuum:
    role: plant
    unless: {setting: village_show}
    scene:
      title: Return to Base
      text: >-
        A little round robot vacuum cleaner is stuck in a corner. It bumps one wall, turns,
        and bumps the other. It has been doing so for two years, and has worn a dip. Somebody
        has stuck eyes on it. All round it lies more glitter than it has ever dreamed of.
      notes: >-
        Once it is freed, it sets off after the glitter, and follows it all night to the source.
      objective: Do a small kindness.
      choices:
        - label: Tape a knife to it first
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              {chooser} makes a neat job of it, and there is tape left over. It plays a rising
              little tune, and trundles off up the trail of glitter.
            effects: {do: give, who: chooser, item: bandages}
          failure:
            text: >-
              {chooser} is kneeling in front of it when it starts. It trundles off up the
              trail of glitter, dripping.
            effects: {do: harm, who: chooser, amount: 1}
          go: next
        - label: Just turn it round
          text: >-
            It stands for a moment before the whole wide world. Then it nuzzles {chooser}'s
            shoe, and sets off up the trail of glitter. You all feel better than you have
            all night.
          effects: {do: heal, who: everyone, amount: 2}
          go: next
      asides: {set: vacuum}
    adds:
      showdown:
        fight:
          choices:
            - label: Something small is trundling in. Back {villain} towards it
              needs:
                flag: [vacuum, big_finish]
              check: {ability: brawl, difficulty: 8}
              once: true
              success:
                text: >-
                  {chooser} gives one shove. It gets a shoelace, and then the shoe. It takes
                  four minutes, and does the edges. Then it plays its little tune, and asks
                  to be emptied.
                clear: vacuum
                go: triumph
              failure:
                text: It bumps a chair leg, and goes off to do under the table.
      getaway:
        asides:
          needs: {flag: vacuum}
          text: >-
            Something small and round trundles out between your feet, towards the clowns,
            with its eyes wobbling. The first one steps on it, and leaves at speed, on one
            leg, through the others. You get a moment to breathe.
          effects: {do: heal, who: everyone, amount: 2}
          clear: vacuum
      ending:
        asides:
          needs: {flag: vacuum}
          text: >-
            A month later there is a bump at {chooser}'s front door, and a pause, and another
            bump.

  sceptic:
    role: stranger
    unless: {setting: polar_station}
    scene:
      title: A Perfectly Simple Explanation
      text: >-
        A man in a fleece is sitting on a folding stool, doing his emails. "It's a marketing
        thing," he says. "It'll be for a phone." A leg lands beside him. "Latex," he says.
        "My brother-in-law's in events." He has a golf bag with him.
      notes: >-
        Nothing will convince him, but he can be talked out of a club, or into a cupboard.
      objective: Decide how much to argue.
      choices:
        - label: Tell him that you are the crew, and need a prop
          check: {ability: cool, difficulty: 7}
          success:
            text: >-
              "Knew it," he says, and gives {chooser} the five iron. He agrees to wait in
              a cupboard until the reveal.
            set: hid_the_sceptic
            effects:
              do: give
              who: chooser
              item: {name: five iron, use: melee, damage_dice: 4}
          failure:
            text: >-
              "You're not very good, are you?" he says. To prove that it is all rubber, he
              hits {chooser} with the leg.
            effects: {do: harm, who: chooser, amount: 2}
    adds:
      ending:
        asides:
          needs: {flag: hid_the_sceptic}
          text: >-
            The man in the fleece is let out of his cupboard on Tuesday. He says that he still
            does not know what phone it was for.

  small_girl:
    role: stranger
    unless: {setting: polar_station}
    scene:
      title: Accompanied Minor
      text: >-
        A girl of about seven is sitting on a heap of dead clowns, eating crisps. She has
        a recorder, sharpened. "I had one at my party," she says. "I told everyone then."
        She looks you over, and asks which of you is supposed to be the grown-up.
      notes: >-
        She is in no danger whatever, and will not come along, as they would slow her down.
      objective: Try to look responsible.
      weakness:
        text: >-
          She has spotted what is wrong with you, and asks about it in a clear, carrying voice.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} explains. She listens to all of it, and then kicks {chooser} in the shin.
      choices:
        - label: Ask if she has any tips
          check: {ability: cool, difficulty: 7}
          success:
            text: >-
              "Go for the nose, and don't be a baby." She lends {chooser} her second-best
              catapult, and wants it back.
            set: owes_a_catapult
            effects:
              do: give
              who: chooser
              item: {name: second-best catapult, use: ranged, damage_dice: 3}
          failure:
            text: '{chooser} crouches down, and calls her "sweetheart".'
            effects: {do: harm, who: chooser, amount: 2}
    adds:
      ending:
        asides:
          needs: {flag: owes_a_catapult}
          text: >-
            A note comes, in felt pen. It says that you have still got her catapult, and that
            she knows where you live.

  real_clown:
    role: stranger
    unless: {setting: polar_station}
    scene:
      title: Available for Functions
      text: >-
        A clown steps out with his hands up. "Don't," he says. "I'm Graham. It comes off.
        Look." He has two black eyes, and an arrow through his hat that he did not put there.
        He was booked for a retirement do. The others keep asking him who he is with.
      notes: >-
        Graham is just a children's entertainer. He has been passing among the real ones all
        night, and has picked up a few things.
      objective: Do not hit Graham.
      choices:
        - label: Help him get the paint off
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              {chooser} does it with spit and a hanky. Underneath, he looks much sadder. He
              gives you what he has been using to make the balloons go bang.
            set: saved_graham
            effects: {do: give, who: chooser, item: medium calibre gun}
          failure:
            text: >-
              His nose squeaks, and {chooser} hits him. It is pure reflex. He hits back, and
              says that everybody does.
            effects: {do: harm, who: chooser, amount: 1}
    adds:
      ending:
        asides:
          needs: {flag: saved_graham}
          text: >-
            Graham has retrained as a bailiff. He says that it is nice to see people less
            upset when he arrives.

  film_crew:
    role: stranger
    scene:
      title: In the Wild
      text: >-
        Part of the scenery turns out to be a hide. In it are a camerawoman and an elderly
        man in a blue shirt. "And here," he whispers, "a small group has become separated
        from the herd. The one at the back is already limping." They have a flask, a medical
        kit and a rifle. They are not allowed to interfere.
      notes: They will not help, but they would do a lot for a good sequence.
      objective: Be worth saving.
      choices:
        - label: Do something endearing
          check: {ability: cool, difficulty: 8}
          success:
            text: >-
              {chooser} picks something out of a friend's hair, and eats it. "Extraordinary,"
              he breathes, and the medical kit is nudged out of the hide with a foot.
            set: on_television
            effects:
              - {do: give, who: chooser, item: medicine}
              - {do: heal, who: everyone, amount: 2}
          failure:
            text: '{chooser} is darted, weighed and fitted with a tag.'
            effects: {do: harm, who: chooser, amount: 2}
    adds:
      ending:
        asides:
          needs: {flag: on_television}
          text: >-
            It goes out on a Sunday, with cellos. The nation is mostly on the side of the
            clowns.

  other_party:
    role: stranger
    scene:
      title: The Other Lot
      text: >-
        You meet another band of survivors, coming the other way. There is one of each of
        you, but taller. They have a map, matching torches and a doctor, and two of them have
        fallen in love. Their leader says that you are welcome to tag along, if you can keep
        up. Then they all stride round a corner, and there is a noise like a blender.
      notes: They were the heroes. Some of their kit has come back.
      objective: Do not go round that corner.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Reach round for their things
          check: {ability: run, difficulty: 8}
          success:
            text: >-
              {chooser} is in and out like a cat at a bath. It has been beautifully looked
              after, and has a name engraved on it.
            set: took_the_credit
            effects: {do: give, who: chooser, item: shotgun}
          failure:
            text: >-
              {chooser} gets a torch, with a hand on it, and very nearly leaves one in exchange.
            effects: {do: harm, who: chooser, amount: 3}
    adds:
      ending:
        asides:
          needs: {flag: took_the_credit}
          text: >-
            Because of the name on the shotgun, the statue is of somebody else. It is taller.

  crossword:
    role: stranger
    unless: {setting: polar_station}
    scene:
      title: Seven Across
      text: >-
        Two old ladies have found somewhere out of the draught, and have a rug over their
        knees. There is a ring of dead clowns round them, each with a small, neat hole. "We
        don't want any fuss," says one, wiping a knitting needle. "Massacre," says the other.
        "Nine letters. Has 'laughter' in it."
      notes: >-
        The answer is "slaughter". Let a player who gets it roll with a bonus. The ladies
        were something in the war, and are still not allowed to say what.
      objective: Mind your manners.
      weakness:
        text: They ask, kindly, whether you have always been like that.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} tells them everything. One of them says that she knows a cure for that,
          and it is a slap.
      choices:
        - label: Help with the crossword
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              "Slaughter," says {chooser}. "So it is. Give them a sweet, Enid." Enid looks
              through her bag, and gives you something that she has had since Trieste.
            set: met_enid
            effects: {do: give, who: chooser, item: grenade}
          failure:
            text: >-
              {chooser} suggests "hilarious", and writes it in, in pen. Enid barely seems
              to move.
            effects: {do: harm, who: chooser, amount: 2}
    adds:
      ending:
        asides:
          needs: {flag: met_enid}
          text: >-
            Every Christmas you get a card from Enid, with no stamp. It is always on your
            pillow.

  not_bitten:
    role: stranger
    scene:
      title: Just a Bit of a Cold
      text: >-
        A man called Martin asks if he can come with you. He has not been bitten. He mentions
        it twice. He is keeping his hat on because of the draught, and he has always had big
        feet. When he blows his nose, a dove comes out, and he puts it quickly in his pocket.
      notes: >-
        Martin has about five minutes. He is a decent man, and will do the right thing if
        it is put to him gently.
      objective: Break it to Martin.
      choices:
        - label: Have a quiet word
          check: {ability: cool, difficulty: 8}
          success:
            text: >-
              "I know," he says. "I keep thinking of puns." He gives {chooser} his axe, and
              goes off to stand in a doorway and be in their way.
            set: martin_knew
            effects: {do: give, who: chooser, item: axe}
          failure:
            text: >-
              "How DARE you," says Martin, and his buttonhole gets {chooser} in the eye. He
              storms off, with a parp at every step.
            effects: {do: harm, who: chooser, amount: 2}
    adds:
      ending:
        asides:
          needs: {flag: martin_knew}
          text: >-
            They find Martin still wedged in his doorway, with sixty clowns behind him. He
            had been saying "After you" all night.

  salesman:
    role: stranger
    unless: {setting: polar_station}
    scene:
      title: While I Have Got You
      text: >-
        A young man with a lanyard steps into your path, with his arms wide. "You look like
        friendly people!" There is a clown attached to his calf. He will not keep you a moment,
        and he is not asking for money today. He wonders if you have ever thought about what
        would happen to your loved ones.
      notes: >-
        He sells life insurance, on commission, and is one short of his target. There is a
        free gift just for enquiring.
      objective: Keep walking.
      choices:
        - label: Ask about the free gift
          check: {ability: brains, difficulty: 7}
          success:
            text: >-
              {chooser} reads the terms, strikes out "except by clown", and signs. It is a
              choice of a pen or a carriage clock. The clock weighs nine pounds.
            set: insured
            effects:
              do: give
              who: chooser
              item: {name: carriage clock, use: melee, damage_dice: 4}
          failure:
            text: >-
              It takes twenty minutes, and the clown finishes him and starts on {chooser}.
              You do not qualify.
            effects: {do: harm, who: chooser, amount: 2}
    adds:
      ending:
        asides:
          needs: {flag: insured}
          text: >-
            The insurers write to say that, as you have survived, your premium is going up.
