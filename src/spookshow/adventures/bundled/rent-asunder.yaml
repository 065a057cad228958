format: 2
type: adventure
game: pumpkin
title: Rent Asunder
difficulty: Gentle
pitch: >-
  Your landlady is a vampire, and that was never the problem. Now she has put up the rent. You have
  one Night to find the money, find a loophole, or find out how much of you fits in a box.
content_notes: [eviction and money worries, comic death, a bureaucratic Hell, being buried]

cast:
  - name: Agatha Damp
    kind: ghost
    about: Died in the back bedroom in 1888. Is still waiting for the deposit.
    traits: {Eerie: 2, Patient: 2, Perceptive: 1}
    skills: {Haunting: 3, Bureaucracy: 2}
    tags: {Haunting: [magic]}
    items: [{name: rattling chain, size: small}]
    candy: 4
    stance: {melee: {traits: [Eerie], weapon: rattling chain}}
  - name: Nib
    kind: goblin
    about: Sublets the cupboard under the stairs to four other goblins.
    traits: {Nimble: 2, Sneaky: 2, Sly: 1}
    skills: {Pick Locks: 3, Bargaining: 1, Dodge: 1}
    tags: {lockpicks: [tools]}
    items: [frying pan, lockpicks]
    candy: 9
    stance: {melee: {traits: [Nimble], weapon: frying pan}, dodge: {traits: [Nimble], skill: Dodge}}
  - name: Hester Blight
    kind: witch
    about: Two terms short of her doctorate, as she has been for ninety years.
    traits: {Clever: 3, Perceptive: 1, Stubborn: 1}
    skills: {Witchcraft: 3, Bureaucracy: 1, Perception: 1}
    tags: {Witchcraft: [magic, missile]}
    items: [spell, unfinished thesis]
    candy: 2
    stance: {melee: {skill: Witchcraft, weapon: spell}}
  - name: Several Keiths
    kind: patchwork man
    about: Made from the best parts of nine men, all called Keith. Pays one rent.
    traits: {Strong: 3, Tough: 1, Kind: 1}
    skills: {Digging: 3, Queueing: 2}
    tags: {shovel: [tools]}
    items: [shovel]
    candy: 6
    stance: {melee: {traits: [Strong], weapon: shovel}}
  - name: Dolores Howl
    kind: werewolf
    about: Has told the landlady that there are no pets. Lives in fear of inspections.
    traits: {Fast: 2, Perceptive: 2, Scary: 1}
    skills: {Tracking: 2, Howling: 2, Dodge: 1}
    tags: {Tracking: [perception]}
    items: [claws, lint roller]
    candy: 7
    stance: {melee: {traits: [Fast], weapon: claws}, dodge: {traits: [Fast], skill: Dodge}}
  - name: Sir Clavicle
    kind: skeleton
    about: A resting actor. Gave his Yorick for forty seasons, and will again if not stopped.
    traits: {Charming: 3, Nimble: 1, Eerie: 1}
    skills: {Acting: 3, Bargaining: 2}
    items: [{name: prop sword, size: small}, yellowed reviews]
    candy: 3
    stance: {melee: {traits: [Nimble], weapon: prop sword, parry: true}}

people:
  - name: Mr Smarm
    kind: ghoul
    blurb: A letting agent. Once described a well as a garden flat.
    traits: {Oily: 2}
    skills: {Patter: 2}
    hp: 12
  - name: Judge Mildew
    kind: mummy
    blurb: Has sat on the bench so long that they are legally one object.
    traits: {Patient: 3}
    skills: {Bureaucracy: 3}

scenes:
  kitchen:
    title: A Friendly Reminder
    backdrop: suburb
    text: >-
      Dusk at 13 Gibbet Crescent. A bat flies into the kitchen, coughs up an envelope and waits for
      a tip. "Dear valued occupants. To serve you better, your rent is now 300 candy, due at the
      Tribunal when Night ends. Warmly (figure of speech), Baroness Nightshade." The house kitty
      holds a button and a tooth.
    notes: >-
      There are four ways to keep the house. Get the money (the mine), get the ledger (the manor),
      make the place unlettable (the viewing), or die in it and come back (the mausoleum tells how).
      There is time for three errands. First ask each player what they love about this awful house,
      and use the answers at the Tribunal.
    objective: Hold a house meeting without anyone bringing up the washing-up.
    asides:
      - needs: {earlier: mayor_turnip}
        text: >-
          You write to your old friend the Mayor. The reply is a blank sheet with some soil on it,
          and ten candy from the hardship fund. It has not forgotten who put it there.
        effects: {do: give_candy, who: chooser, amount: 10}
      - needs: {earlier: lost_deposit}
        text: There is a postscript. "So sorry about the election. I had the candidate mashed."
    choices:
      - label: Actually read the lease
        test: {difficulty: 7, traits: [Clever, Patient], skills: [Bureaucracy]}
        success:
          text: >-
            It is written on something that flinches. {chooser} finds that clause 13 has been bitten
            out. The mausoleum will have a copy.
          set: clause_missing
        failure:
          text: >-
            {chooser} learns that you may not keep pets, hang pictures or "have hopes".
      - label: Go through the sofa
        test: {difficulty: 6, traits: [Nimble, Perceptive], skills: [Tracking, Digging]}
        success:
          text: Ten candy, and a previous tenant, who asks what year it is and climbs back in.
          effects: {do: give_candy, who: chooser, amount: 10}
        failure:
          text: The sofa goes through {chooser}.
          effects: {do: harm, who: chooser, amount: 2}
      - label: Get your coats
        go: square

  square:
    title: Lantern Square
    text: >-
      Night comes on with a clank. From here you can see the sugar mine, the mausoleum and, on the
      hill, the manor that your rent built. Behind you, someone is already nailing up a TO LET sign.
    again: Lantern Square again. The town clock looks at you, then pointedly at itself.
    notes: >-
      The hub. The clock strikes each time they come back, and after the third errand the bailiffs
      are due. Dying on the premises is open to anyone who knows clause 13, however late it is.
    objective: Find the money, a loophole or some dirt. There is time for three errands.
    effects: {do: next_shift}
    # Last stroke first, so that each visit moves the clock on by one.
    asides:
      - needs: {flag: third_errand}
        text: It strikes thirteen. Somewhere a bailiff is putting on his little boots.
        set: out_of_time
      - needs: {flag: second_errand}
        text: It strikes twelve. There is time for one more bad idea.
        set: third_errand
      - needs: {flag: first_errand}
        text: It strikes eleven, and a passing bat.
        set: second_errand
      - set: first_errand
    choices:
      - label: Look for a loophole at the mausoleum
        needs: {no_flag: out_of_time}
        once: true
        go: mausoleum
      - label: Try honest work at the sugar mine
        needs: {no_flag: out_of_time}
        once: true
        go: mine
      - label: Try dishonest work at the manor
        needs: {no_flag: out_of_time}
        once: true
        go: manor_gate
      - label: Nip home and ruin the viewing
        needs: {no_flag: out_of_time}
        once: true
        go: viewing
      - label: Invoke clause 13. Go home and die.
        needs: {flag: knows_clause}
        go: boiler
      - label: Go home and face the bailiffs
        needs: {flag: second_errand}
        go: bailiffs
    go: bailiffs

  mausoleum:
    title: The Department of Deeds and Misdeeds
    backdrop: cemetery
    text: >-
      Every lease in town is laid to rest here. You take ticket 9,041. The sign says NOW SERVING 6.
      Behind the only window, Miss Ledger has one hand on the blind.
    notes: >-
      Clause 13 freezes the rent for ever for any tenant who dies on the premises and is home by the
      end of the shift. Miss Ledger is not cruel. She has simply never seen a problem that was not
      improved by waiting.
    objective: Get a look at the original lease.
    npcs: [Miss Ledger]
    choices:
      - label: Ask for clause 13 by name
        needs: {flag: clause_missing}
        text: A specific request, at the correct window. Miss Ledger has to sit down.
        go: archive
      - label: Out-form her
        contest: {traits: [Patient, Clever], skills: [Bureaucracy], opponent: {who: Miss Ledger, skill: Bureaucracy}}
        success:
          text: >-
            {chooser} applies for the form that lets one skip the form. "Oh, well played," she
            whispers.
          go: archive
        failure:
          text: >-
            {chooser} has used black ink. It should have been a darker black.
      - label: Pick the lock of the stacks
        test: {difficulty: 7, requires: [tools], traits: [Nimble, Sneaky], skills: [Pick Locks]}
        success:
          text: The lock has had no attention in years, and gives way almost too eagerly.
          go: archive
        failure:
          text: The lock issues {chooser} with ticket 9,042.
      - label: Queue
        test: {difficulty: 8, traits: [Patient, Tough, Stubborn], skills: [Queueing]}
        success:
          text: Numbers 7 to 9,040 turn out to have crumbled. {chooser} wades to the front.
          go: archive
        failure:
          text: You reach the window. The blind comes down like a very small guillotine.
          go: square

  archive:
    title: Clause 13
    backdrop: library
    text: >-
      Here it is, in a drawer with its arms crossed. "Any tenant who DIES on the premises, and is
      home again by the end of the shift, is a Lying Tenant, and their rent is frozen for ever."
      Earlier deaths do not count. Everyone thinks, at the same moment, of the boiler.
    notes: >-
      Death is only a nuisance, but it is a long one. This is the surest case that they can bring to
      the Tribunal, and it uses up the rest of the Night.
    objective: Decide how much you like the house.
    asides: {set: knows_clause}
    choices:
      - label: Pull the Baroness's file while you are here
        test: {difficulty: 8, traits: [Perceptive, Sneaky], skills: [Bureaucracy, perception]}
        success:
          text: >-
            She has a safe, and the law makes her register the combination. It is her age. {chooser}
            needs a second sheet of paper.
          set: combination
        failure:
          text: The file is out on loan to a fire.
      - label: Go home and light the boiler
        go: boiler
      - label: Keep death as plan B
        go: square

  mine:
    title: An Exciting Opportunity
    backdrop: mine
    text: >-
      "We're a family here," says the Foreman, "in that you can't leave and nobody gets paid." A
      shift earns two candy, less three for the hire of the pick. There is also a bounty of 300 for
      unblocking Shaft Nine. The other miners take off their hats when he mentions it.
    notes: >-
      The blockage is the Treacle Lurker, and it can be talked to. The miners all rent from the
      Baroness too, and have never compared notes. A union is as good as money at the Tribunal.
    objective: Come up with 300 candy, or with friends.
    npcs: [Mine Foreman]
    choices:
      - label: Work a quick shift
        test: {difficulty: 7, traits: [Strong, Tough], skills: [Digging]}
        success:
          text: >-
            {chooser} breaks the mine record. It is now everyone's quota. There is a pizza.
          effects: {do: give_candy, who: chooser, amount: 2}
        failure:
          text: A stalactite lands on {chooser}, who is charged for it.
          effects: [{do: harm, who: chooser, amount: 3}, {do: spend_candy, who: chooser, amount: 1}]
      - label: Ask the miners who their landlady is
        contest: {traits: [Charming, Kind], skills: [Acting, Howling], opponent: {who: Mine Foreman, traits: [Loud], skill: Bullying}}
        success:
          text: >-
            Two hundred zombies say the same name. There is a long pause, in which you can hear a
            thought going round. "Uuuunion," says one.
          set: union
          go: square
        failure:
          text: The Foreman announces that Fridays are now casual. The revolution is over.
      - label: Take the job in Shaft Nine
        go: shaft_nine

  shaft_nine:
    title: Shaft Nine
    backdrop: mine
    text: >-
      The blockage is forty feet of living treacle with a pit pony in it. It opens an eye. "I used
      to have a swamp," it says. "They turned it into flats."
    notes: >-
      The Lurker wants somewhere damp and unloved to live, and they have a cellar. It will not start
      a fight. If they dig badly the roof comes in, which hurts but does not kill.
    objective: Clear the shaft and claim the bounty.
    npcs: [Treacle Lurker]
    calls:
      difficulty: 5
      reason: Keeping your boots
      traits: [Nimble, Strong, Stubborn, Patient, Fast]
      skills: [Digging, Dodge]
    choices:
      - label: Offer it your cellar
        test: {difficulty: 7, traits: [Kind, Charming], skills: [Bargaining]}
        success:
          text: >-
            "Is there mould?" {chooser} describes the mould. It weeps a slow golden tear and goes to
            pack. The Foreman pays up as if passing a stone.
          effects: {do: give_candy, who: chooser, amount: 300}
          set: lodger
          go: square
        failure:
          text: It asks about the transport links, and that is that.
      - label: Hex it into toffee
        test: {difficulty: "rank-9(C:Magic related skill)", traits: [Clever]}
        success:
          text: >-
            It sets, looking rested for the first time in years, and is wheeled out. You collect the
            bounty.
          effects: {do: give_candy, who: chooser, amount: 300}
          go: square
        failure:
          text: >-
            {chooser} brings it to a rolling boil. It asks you not to.
          effects: {do: harm, who: chooser, amount: 4}
      - label: Dig round it and call that Shaft Nine
        test: {difficulty: 9, traits: [Strong], skills: [Digging]}
        success:
          text: >-
            {chooser} moves the sign. Management is delighted with the turnaround, and pays.
          effects: {do: give_candy, who: chooser, amount: 300}
          go: square
        failure:
          text: The roof comes in. You are dug out, searched for sugar, and let go.
          effects: {do: harm, who: everyone, amount: 4}
          go: square

  manor_gate:
    title: Dunbitin
    backdrop: manor
    text: >-
      The Baroness's manor has sixty rooms and one coffin. The lawn has been combed. Over the back
      door, the air has the tight look of something waiting to scream.
    notes: >-
      An alarm hex, rank 5 to notice and rank 7 to dispel, both closed. Setting it off is not the
      end, because the Baroness is bored and would rather talk.
    objective: Get into her study.
    choices:
      - label: Study the air over the door
        test: {difficulty: "rank-5(C:Perception or magic related skill)", traits: [Perceptive]}
        success:
          text: An alarm hex, and a cheap one. She had it put in by the man who did your roof.
          set: saw_hex
        failure:
          text: >-
            {chooser} has a good look, and confirms that it is air.
      - label: Dispel the hex
        needs: {flag: saw_hex}
        test: {difficulty: "rank-7(C:Magic related skill)", traits: [Clever, Eerie]}
        success:
          text: >-
            {chooser} turns it off and does not turn it on again.
          go: study
        failure:
          text: >-
            "BURGLARS," screams the door, "AND NOT GOOD ONES."
          go: tea
      - label: Climb the ivy
        test: {difficulty: 8, traits: [Nimble, Sneaky, Fast]}
        success:
          text: The ivy is on a zero-hours contract, and sees nothing.
          go: study
        failure:
          text: The ivy carries {chooser} round to the front and rings the bell.
          go: tea
      - label: Knock, like people with nothing to hide
        go: tea

  study:
    title: The Second Set of Books
    backdrop: library
    text: >-
      Moonlight, mahogany, and eleven portraits of an empty chair. The safe is in the corner. On the
      desk, a cash box sits beside a small dish of other people's deposits.
    notes: >-
      The ledger shows that the Baroness has been claiming tax relief as deceased while collecting
      rent as alive. They have time for the safe or the box, not both.
    objective: Take one thing and go.
    choices:
      - label: Dial her age into the safe
        needs: {flag: combination}
        text: It takes a while. Inside is a ledger, in which she is alive for rent and dead for tax.
        effects: {do: give, who: chooser, item: secret ledger}
        go: square
      - label: Crack the safe
        test: {difficulty: 8, traits: [Nimble, Perceptive], skills: [Pick Locks]}
        success:
          text: >-
            Inside is a ledger, in which she is alive for rent and dead for tax. {chooser} puts it
            up a jumper.
          effects: {do: give, who: chooser, item: secret ledger}
          go: square
        failure:
          text: >-
            "Left, dear," says a voice from the ceiling. "Then right. Do come down for tea."
          go: tea
      - label: Borrow the rent from the cash box
        test: {difficulty: 8, traits: [Sneaky, Sly, Fast]}
        success:
          text: You will be paying her with her own money. Economists call this circulation.
          effects: {do: give_candy, who: chooser, amount: 300}
          go: square
        failure:
          text: The box bites, holds on, and walks {chooser} to the drawing room.
          effects: {do: harm, who: chooser, amount: 2}
          go: tea

  tea:
    title: Tea with the Baroness
    backdrop: manor
    text: >-
      "People think it is easy, owning things," sighs the Baroness. "But some months I have to be
      told about a drain." She pours. It is not tea. "You have initiative. I need someone to manage
      the rest of the Crescent. You would live free. You would only have to deliver some envelopes."
    notes: >-
      The offer is real, and stays open until the verdict. Let them argue. She honestly believes
      that she is the victim here, and will say so to anyone who seems sympathetic.
    objective: Leave with your principles, or get a good price for them.
    npcs: [Baroness Nightshade]
    choices:
      - label: Get her talking about tax
        contest: {traits: [Charming, Sly], skills: [Acting, Bargaining], opponent: {who: Baroness Nightshade, traits: [Charming]}}
        success:
          text: >-
            Nobody has ever asked. She fetches the ledger to show you the clever bit (alive for
            rent, dead for tax), and {chooser} forgets to hand it back.
          effects: {do: give, who: chooser, item: secret ledger}
          go: square
        failure:
          text: >-
            {chooser} looks into her eyes, and comes round having apologised for the damp.
      - label: Say that you will think about it
        text: >-
          "Tell me at the Tribunal," she says, and measures your necks. For lanyards.
        set: job_offer
        go: square
      - label: Decline, and pocket the biscuits
        effects: {do: heal, who: everyone, amount: 3}
        go: square

  viewing:
    title: Bags of Character
    backdrop: suburb
    text: >-
      Mr Smarm is showing your home to a couple from out of town. They are alive. They have a
      podcast. "And the walls bleed," he says, "which is an original feature." They are already
      talking about knocking through.
    notes: >-
      Tamsin and Hugo find anything supernatural authentic, so a haunting must be superb to work.
      Dull truths frighten them far more. With no new tenant, the Baroness's case for the rise is
      weak.
    objective: Make sure that nobody else wants to live here.
    npcs: [Mr Smarm]
    choices:
      - label: Haunt them with everything you have
        test: {difficulty: 10, traits: [Eerie, Scary], skills: [Haunting, Howling]}
        success:
          text: >-
            {chooser} does the thing with the jaw. They leave through the wall, so they did knock
            through in the end.
          set: unlettable
          go: square
        failure:
          text: >-
            "Oh, that's so immersive," says Hugo, and offers over the asking price.
      - label: Introduce the new lodger
        needs: {flag: lodger}
        text: >-
          The cellar door bulges. "Is it organic?" asks Tamsin. It says that it is refined sugar.
          They run.
        set: unlettable
        go: square
      - label: Mention, casually, the phone signal
        contest: {traits: [Sly, Charming], skills: [Acting], opponent: {who: Mr Smarm, traits: [Oily], skill: Patter}}
        success:
          text: >-
            "One bar," says {chooser}, "on the roof." You have never heard screaming like it, and
            you live here.
          set: unlettable
          go: square
        failure:
          text: >-
            "A digital detox," says Mr Smarm smoothly. They ask if the tenants come with it.
          go: square

  bailiffs:
    title: A Courtesy Call
    backdrop: suburb
    text: >-
      Three imps are on your step with a warrant and a handcart. The Tribunal has not sat yet, but
      they like to beat the rush. One is measuring the sofa. One is measuring you.
    notes: >-
      Nobody needs to fight. The imps are on piece rates and will take any excuse. If the party
      fails here they reach the Tribunal anyway, only without a sofa.
    objective: Get past them to the Tribunal.
    npcs: [{template: Bailiff Imp, name: Senior Bailiff}]
    choices:
      - label: Find the mistake in the warrant
        test: {difficulty: 7, requires: [Bureaucracy], traits: [Clever, Perceptive]}
        success:
          text: It is made out for 13 Giblet Crescent. They go off to ruin a total stranger.
          go: tribunal
        failure:
          text: It is flawless. {chooser} asks who does their calligraphy.
      - label: Pretend to be the furniture
        test: {difficulty: 7, traits: [Patient, Sneaky], skills: [Acting]}
        success:
          text: You are valued at four candy, seized as evidence, and wheeled to court in comfort.
          go: tribunal
        failure:
          text: >-
            The hatstand sneezes. They take the sofa, with the previous tenant waving from inside.
          set: lost_sofa
          go: tribunal
      - label: Defend the sofa
        go: doorstep

  doorstep:
    title: Reasonable Force
    backdrop: suburb
    text: >-
      "Oh good," says the Senior Bailiff, "we get extra for this." Out come the pitchforks.
    notes: >-
      The only fight in the feature. Losing it means dying on the premises, which is clause 13 by
      accident.
    objective: See them off, or get away.
    foes: {template: Bailiff Imp, count: 3}
    reinforcements:
      - text: The Baroness's Night Reaper strolls up the path, in no hurry at all.
        foes: Night Reaper
    fight:
      won:
        text: They leave a card, asking how you would rate your eviction.
        go: tribunal
      fled:
        text: You leave by the back, and the sofa by the front.
        set: lost_sofa
        go: tribunal
      lost:
        text: In the scuffle, somebody bumps the thermostat.
        go: boiler
      choices:
        - label: Point out that it is their break
          test: {difficulty: 8, traits: [Sly, Charming], skills: [Bureaucracy, Bargaining]}
          success:
            text: The pitchforks stop in mid-air. Out come the sandwiches.
            go: tribunal

  boiler:
    title: On the Premises
    backdrop: cellar
    text: >-
      You have reported the boiler every week for sixty years. Now it ticks, clears its throat and,
      for one glorious instant, heats the whole house.
    notes: >-
      Everyone discorporates, and keeps their things. Ask each player for their last words, then
      have the boiler interrupt.
    objective: Die at your registered address.
    effects: {do: harm, who: everyone, amount: 99}
    go: hell

  hell:
    title: Your Damnation Is Important to Us
    backdrop: hell
    text: >-
      Hell is warm, dry and well maintained. It is the nicest place that any of you has ever lived.
      A devil at the Departures desk slides over a brochure. "Before you go, may I ask why you are
      thinking of leaving us?"
    notes: >-
      He is from Retention. Every road out works, but a failure sets them back, and two setbacks on
      the way home make them too late for clause 13. The offer of a flat is sincere.
    objective: Cancel your stay, and be home before Night ends.
    asides:
      - needs: {no_flag: knows_clause}
        text: >-
          A lawyer in the queue (there are plenty) asks where you died. "At home? Clause 13! Be back
          by the end of the shift, and she can never raise your rent."
    choices:
      - label: Ask for proof of death
        test: {difficulty: 6, traits: [Clever, Patient], skills: [Bureaucracy, Queueing]}
        success:
          text: >-
            {chooser} is handed a certificate, still warm. "Cause of death, landlord."
          effects: {do: give, who: chooser, item: death certificate}
        failure:
          text: You need to show proof of death to get that.
      - label: Say "cancel" until he breaks
        test: {difficulty: 7, traits: [Stubborn, Patient, Scary], skills: [Bargaining, Howling]}
        success:
          text: On the ninetieth "cancel" he bursts into tears and stamps your hands.
          go: catacombs
        failure:
          text: He transfers you to a colleague, who is himself in a hat. It takes hours.
          set: slow_in_hell
          go: catacombs
      - label: Slip out with a tour party
        test: {difficulty: 7, traits: [Sneaky, Charming], skills: [Acting]}
        success:
          text: You follow a poet who is holding up an umbrella, and nod at the right moments.
          go: catacombs
        failure:
          text: It is the long tour. You see all nine circles, and the bypass.
          set: slow_in_hell
          go: catacombs
      - label: Ask what the rents are like here
        text: >-
          He writes a figure on a card. You ask if that is by the hour. It is by the century, and
          includes heating.
        set: tempted
      - label: Sign for the flat, and stay
        needs: {flag: tempted}
        go: downsizing

  catacombs:
    title: The Creepy Catacombs
    backdrop: catacombs
    text: >-
      Miles of bones, stacked to the roof in the dark. Each niche is two feet wide and has a little
      card on it. "Cosy studio, 400 a month. No sighing."
    notes: >-
      The skulls rent from the Baroness as well. Asking the way can win them over, and they will
      turn up at the Tribunal by rolling.
    objective: Find the stairs to your own graves.
    effects: {do: journey, who: everyone}
    choices:
      - label: Follow the smell of your own damp
        test: {difficulty: 7, traits: [Perceptive], skills: [Tracking, perception]}
        success:
          text: >-
            {chooser} would know that mildew anywhere. It smells like home, and a bit like soup.
          go: grave
        failure:
          text: It was somebody else's damp. You go a long way round.
          set: slow_below
          go: grave
      - label: Ask the skulls, and listen to their troubles
        test: {difficulty: 8, traits: [Kind, Patient, Charming]}
        success:
          text: >-
            Guess who their landlady is. They show you the stairs, and come clattering up behind.
          set: union
          go: grave
        failure:
          text: There are six million of them, and each begins with its childhood.
          set: slow_below
          go: grave

  grave:
    title: Six Feet Under Offer
    backdrop: cemetery
    text: >-
      You come up into your own coffins from below. Through the lid you can hear Mr Smarm. "It's a
      lower ground floor," he is telling someone, "and the last people never complained."
    notes: >-
      The last leg. If they were slow in both Hell and the catacombs, the Tribunal will not hear
      clause 13 without a death certificate to show the time.
    objective: Get out before you are sublet.
    effects: {do: journey, who: everyone}
    asides:
      - needs: {flag: [slow_in_hell, slow_below]}
        text: Far above, the end-of-shift hooter is clearing its throat. You are going to be late.
        set: late
    choices:
      - label: Dig
        test: {difficulty: 6, traits: [Strong, Tough], skills: [Digging]}
        effects: {do: journey, who: everyone}
        set: died_at_home
        success:
          text: >-
            {chooser} thrusts one hand up through the turf. It is a classic for a reason.
        failure:
          text: You surface head first, under a wheelbarrow.
          effects: {do: harm, who: everyone, amount: 2}
        go: tribunal
      - label: Shout that you would like to make an offer
        test: {difficulty: 6, traits: [Sly, Charming], skills: [Bargaining, Acting]}
        effects: {do: journey, who: everyone}
        set: died_at_home
        success:
          text: Mr Smarm has you out in nine seconds, with his bare hands.
        failure:
          text: He digs you out, and charges an exhumation fee and a fee for working out the fee.
          effects: {do: spend_candy, who: everyone, amount: 2}
        go: tribunal

  tribunal:
    title: The Fair Rents Tribunal
    backdrop: courtroom
    text: >-
      Judge Mildew declares that he is wholly impartial, and thanks the Baroness for the lovely
      weekend. She dabs her eye with a banknote. "The tenants may speak," he says, "but I warn them
      that I have already typed it."
    notes: >-
      Each thing that they have gathered is one argument, and a failed argument costs only itself.
      The plea from the heart ends the hearing, one way or the other. Give +1 to it for each thing
      that they said they loved about the house.
    objective: Keep the house.
    npcs: [Judge Mildew, Baroness Nightshade]
    asides:
      - needs: {flag: union}
        text: >-
          The public gallery is full of her other tenants. Bits of them keep falling over the rail.
      - needs: {flag: lost_sofa}
        text: The judge is sitting on your sofa.
    choices:
      - label: Plead clause 13, with the certificate
        needs: {item: death certificate}
        text: The judge reads it twice, looking for a way out. It is even stamped.
        go: lying_tenants
      - label: Plead clause 13
        needs: {flag: died_at_home, no_flag: late}
        text: >-
          {chooser} lays a worm on the bench, as exhibit A, and a piece of the boiler, as exhibit B.
        go: lying_tenants
      - label: Read out the ledger
        needs: {item: secret ledger}
        test: {difficulty: 7, traits: [Clever, Charming], skills: [Bureaucracy, Acting]}
        success:
          text: >-
            "Is the Baroness alive or dead?" asks {chooser}. At the back of the court, a tax
            inspector slowly lowers his newspaper.
          go: freehold
        failure:
          text: The judge is on page nine. He rules it inadmissible, and eats it.
      - label: Call a rent strike
        needs: {flag: union}
        test: {difficulty: 6, traits: [Scary, Charming, Stubborn], skills: [Howling, Acting]}
        success:
          text: >-
            {chooser} stands on a chair. For the second time in their lives, the dead rise.
          go: freehold
        failure:
          text: The union splits three ways over the wording of the chant.
      - label: Point out that nobody else will take it
        needs: {flag: unlettable}
        test: {difficulty: 6, traits: [Sly, Clever], skills: [Bargaining]}
        success:
          text: The judge is shaken. He had never thought that the market could happen to a friend.
          go: another_month
        failure:
          text: The Baroness says that she will keep it empty, as an investment.
      - label: Just pay her
        needs: {at_least: {candy: 300}}
        effects: {do: spend_candy, who: holder, amount: 300}
        text: >-
          She counts it twice, and looks at you with new respect, and begins to wonder about 400.
        go: another_month
      - label: Catch her eye, and take the job
        needs: {flag: job_offer}
        go: management
      - label: Speak from the heart
        test: {difficulty: 10, traits: [Charming, Kind], skills: [Acting]}
        success:
          text: >-
            {chooser} speaks of home. The judge's own heart, in its jar on the bench, is seen to
            wobble.
          go: another_month
        failure:
          text: It is very moving. So, says the judge, are you.
          go: pavement

  pavement:
    title: Moving House
    backdrop: suburb
    text: >-
      You stand in the road and read the order. "The tenants shall quit the address by Dusk."
      Somebody reads it again, slowly. It says the address. It does not say anything about the
      house. Number 13 creaks, like a dog that has heard the word "walk".
    notes: >-
      One last scheme. The house has always been a little bit alive, and it likes them. Each way of
      shifting it can be tried once, and any other idea of theirs deserves a test at 7.
    objective: Leave, and take the house with you.
    choices:
      - label: Hex it a pair of chicken legs
        test: {difficulty: "rank-7(C:Magic related skill)", traits: [Clever, Eerie]}
        success:
          text: It stands up, scratches the lawn, and lays a shed.
          go: no_fixed_abode
        failure:
          text: >-
            {chooser} gets one leg. The house hops in a circle and sits down again.
      - label: Call it, and pat your knees
        test: {difficulty: 6, traits: [Kind, Charming, Patient], skills: [Howling]}
        success:
          text: It pulls up its drains and lollops after {chooser}, banging its shutters.
          go: no_fixed_abode
        failure:
          text: It rolls over. That is the chimney gone.
      - label: Everybody take a corner
        test: {difficulty: 6, traits: [Strong, Stubborn, Fast], skills: [Digging]}
        success:
          text: It comes up easily. The Baroness never did pay for foundations.
          go: no_fixed_abode
        failure:
          text: You are left holding four corners. The rest of it stays.
          go: evicted

endings:
  lying_tenants:
    title: Lying Tenants
    backdrop: suburb
    text: >-
      The rent is frozen for ever, at nine candy and a goose. By next Dusk the whole town has heard,
      and all along the Crescent you can hear the soft, hopeful thud of boilers.
    asides:
      - needs: {flag: lodger}
        text: >-
          The Lurker in the cellar holds up what is left of the house, and is the only one who does
          the washing-up.
  freehold:
    title: Vacant Possession
    backdrop: manor
    text: >-
      The Baroness leaves town as a swarm of bats, each with a small suitcase. The tenants take over
      the Crescent. It is yours now, every brick. That night the roof falls in, and you all look
      round for someone to complain to.
  another_month:
    title: The Same Time Next Month
    backdrop: suburb
    result: mixed
    text: >-
      You keep the house. You put the kettle on, and sit together in the dear old damp, and it is a
      full minute before the next bat arrives.
  no_fixed_abode:
    title: No Fixed Abode
    text: >-
      The Baroness takes possession of a damp rectangle. Out on the moor, a house is walking into
      the moonrise with all its lights on. You pay no rent to anyone. It still leaks, but now it
      leaks somewhere new every day.
  management:
    title: A Foot on the Ladder
    backdrop: office
    result: mixed
    text: >-
      You will be different, you tell each other. You will change things from the inside. By spring
      you have a lanyard each, and have started to find the tenants rather ungrateful.
  downsizing:
    title: A Better Area
    backdrop: hell
    result: mixed
    text: >-
      Two bedrooms, underfloor heating, and the torment is only weekdays. You sign on the spot. It
      is eternal damnation, but it is a fixed rate.
  evicted:
    title: Open Plan
    backdrop: swamp
    result: loss
    text: >-
      You now live in a ditch. It has running water and a view of the stars, and you are all
      together. On the third night, Mr Smarm comes by with a tape measure.
