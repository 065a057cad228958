# Spells, hexes and brews. House, but for the ranks of the alarm hex.
spells:
  borrowed_face:
    name: Borrowed Face
    rank: 7
    price: 1
    starter: true
    about: Wear a nicer one for a shift. Its owner will not miss it much.
    works:
      text:
        - It is a kind, open face. Somewhere a vicar is feeling about on the floor.
        - It is a little tight round the smile, but people keep giving it things.
        - It has dimples. {who} keeps putting a finger in them.
      condition: {name: Borrowed Face, bonus: {charm: 2, guile: 1}}
    mishaps:
      - text: It is a clock's. {who} looks about ten to two.
        condition: {name: Clock-Faced, bonus: {charm: -2}}
      - text: The face is wanted in connection with several matters.
        regard: {constable_growl: -1}

  borrowed_back:
    name: Somebody Else's Back
    rank: 7
    price: 1
    target: monster
    starter: true
    about: Lift what you like. The twinge goes to a stranger.
    works:
      text:
        - >-
          {target} feels able to move a piano. Across town, {passer_by} says "ooh".
        - It is a docker's, with a ship on it. {target} makes the ship go.
        - >-
          {target} picks up a horse, to see what is under it. Far away, a dinner party falls silent.
      condition: {name: Strong Back, bonus: {muscle: 3}}
    mishaps:
      - {text: "It goes the other way. Somebody, somewhere, is moving a piano.", harm: 3}
      - text: "{who} now has two backs, and no front to speak of."
        condition: {name: Two Backs, bonus: {charm: -2}}

  stitch:
    name: Stitch in Time
    rank: 7
    price: 1
    target: monster
    starter: true
    about: Mends a wound shortly before it happened.
    works:
      text:
        - "{target} turns out to have ducked."
        - It was only ever a nasty look. {target} feels silly for bleeding.
        - "{target} remembers now. It hit somebody else."
      heal: 6
    mishaps:
      - {text: "{who} gets next Tuesday's injury early, with no explanation.", harm: 3}
      - text: "{who} is sewn to a moment ago, and keeps arriving late."
        condition: {name: Running Late, bonus: {agility: -2}}

  hindsight:
    name: Hindsight in Advance
    rank: 8
    price: 2
    target: monster
    starter: true
    about: Know what you should have done, just before you do it.
    works:
      text:
        - >-
          {target} winces, says "of course", and has not even started yet.
        - >-
          "I told you so," {target} is about to be able to say.
        - "{target} has already learned a great deal from what is going to happen."
      condition: {name: Wise Before the Event, bonus: {any: 3}, lasts: test}
    mishaps:
      - text: "{who} gets the hindsight for something said at a party in 1921."
        condition: {name: Mortified, bonus: {any: -1}}
      - text: >-
          {who} sees clearly that this spell was a mistake, and would have cost less elsewhere.
        candy: -1

  mood_lighting:
    name: Mood Lighting
    rank: 7
    price: 1
    target: place
    starter: true
    about: Lights a whole place from under the chin.
    works:
      text:
        - Thunder, green shadows, and a distant organ. Everybody in {place} looks as if they did it.
        - >-
          Shadows run up the walls of {place} like cats up curtains. Somebody asks for the salt, and
          it sounds like a threat.
        - All the light in {place} drops to ankle height, and looks up.
        - Lightning flashes over {place}, and stays flashed.
      condition: {name: Lit from Below, bonus: {fright: 2, magic: 1}}
    mishaps:
      - text: It is fluorescent. Everyone can see just what {who} is made of, and where it is glued.
        condition: {name: Badly Lit, bonus: {fright: -2}}
      - {text: Moths., condition: {name: Moths, bonus: {wits: -1}}, harm: 1}

  burning_ears:
    name: Burning Ears
    rank: 7
    price: 1
    starter: true
    about: Hear what is being said behind backs.
    works:
      text:
        - "{who} smoulders gently, and tunes in."
        - There is some crackle, a shipping forecast, and then the good stuff.
        - There is a smell of bacon, and the whole town comes in, faintly, on the left.
      condition: {name: Tuned In, bonus: {wits: 2}}
      rumour: true
    mishaps:
      - {text: It is only a figure of speech if you get it right., harm: 2}
      - text: >-
          {who} hears everything that is being said about {who}. It is nothing. Nobody is saying
          anything.
        condition: {name: Unremarked, bonus: {charm: -2}}

  there_there:
    name: There, There
    rank: 7
    price: 1
    target: monster
    starter: true
    about: Lifts whatever ails someone, by magic and patting.
    works:
      text:
        - A large, unseen hand pats {target} until it is all right.
        - Something says that {target} has been very brave, and holds a hanky for the blow.
        - "{target} is kissed better, from a direction that does not exist."
      cure: true
      heal: 2
    mishaps:
      - {text: "{who} says it once too often, and is there.", go: swamp}
      - {text: The hand does not know its own strength., harm: 2}

  small_change:
    name: Small Change
    rank: 9
    price: 1
    about: Calls candy out of the backs of other people's sofas.
    works:
      text:
        - It comes hopping down the street, with fluff on.
        - There is a patter on the roof, and a distant cry of "I had it just now".
      candy: 5
    mishaps:
      - {text: The sofa comes too., harm: 4}
      - text: There is a small change. {who} cannot work out what it is, but people are staring.
        condition: {name: Slightly Different, bonus: {any: -1}}

  loose_tongue:
    name: Loose Tongue
    rank: 11
    price: 4
    target: person
    about: Their secret comes out. They will know who did it.
    works:
      text:
        - >-
          {target} means to say "good evening".
        - >-
          {target} opens wide to say "no comment", and it all falls out.
      reveal: target
      regard: {target: -1}
    mishaps:
      - text: >-
          {who} tells {target} about the thing with the ladle. Nobody was ever to know about the
          ladle.
        condition: {name: Exposed, bonus: {guile: -2}}
      - text: It is very loose. It is last seen going under a door.
        condition: {name: Tongueless, bonus: {charm: -2, magic: -1}}

  old_friend:
    name: Old School Friend
    rank: 10
    price: 3
    target: person
    about: They remember you fondly, from a school that neither of you went to.
    works:
      text:
        - >-
          "Stinker!" cries {target}. "It's never you!" There is a song, and you both know it.
        - >-
          "You had the bed by the window!" says {target}, with brimming eyes. "Whatever became of
          Matron?"
      regard: {target: 2}
    mishaps:
      - text: "{target} remembers {who} perfectly, and what {who} did to the hamster."
        regard: {target: -2}
      - text: "{who} remembers it all, the dorm and the dear old quad, and has to go and sit down."
        condition: {name: Nostalgic, bonus: {wits: -2}}

  slight_toad:
    name: Slight Toad
    rank: 9
    price: 2
    target: person
    about: Turns someone a bit into a toad. It takes the fight out of them.
    works:
      text:
        - "{target} looks much the same, but lower, and keeps losing the thread when a fly goes by."
        - "{target} swallows, and it goes on for longer than it used to."
      condition: {name: Slightly Toad, bonus: {any: 2}}
    mishaps:
      - text: "{who} is fine. {who} has always sat like this."
        condition: {name: Slightly Toad, bonus: {charm: -2, agility: 1}}
      - text: A nearby toad turns slightly into {target}. Both are offended.
        regard: {target: -1}

  benefit:
    name: Benefit of the Doubt
    rank: 8
    price: 2
    target: person
    about: For a shift, they suppose that there must be some good reason.
    works:
      text:
        - A look of terrible fairness comes over {target}.
        - >-
          "I expect that it's been a difficult week," says {target}, helplessly.
      condition: {name: Trusting, bonus: {guile: 3, charm: 1}}
    mishaps:
      - text: "{who} gets the doubt, without the benefit."
        condition: {name: Doubtful, bonus: {any: -1}}
      - text: "{who} believes the next thing that anyone says, and now owns part of a bridge."
        candy: -3

  bank_holiday:
    name: Bank Holiday
    rank: 8
    price: 2
    target: place
    about: Every official in the place just wants to get away early.
    works:
      text:
        - It starts to drizzle. All over {place}, things are being signed unread.
        - Every clerk in {place} has a bucket and spade under the desk, and one eye on the clock.
      condition: {name: Half Day, bonus: {paperwork: 3}}
    mishaps:
      - {text: "{who} is closed.", condition: {name: Closed, bonus: {any: -1}}}
      - text: A traffic jam forms round {who}, with children in the back.
        condition: {name: Tailback, bonus: {agility: -2}}

  pathetic_fallacy:
    name: Pathetic Fallacy
    rank: 7
    price: 1
    target: place
    about: The weather takes an interest in how everyone feels.
    works:
      text:
        - >-
          Soft rain runs down every window in {place}. People start sentences with "I never told you
          this".
        - One leaf falls in {place}, at just the right moment, and everybody has to look away.
      condition: {name: Tender Weather, bonus: {heart: 3}}
    mishaps:
      - {text: "{who} is more upset than {who} had realised. It is hail.", harm: 2}
      - text: A small fog of embarrassment settles on {who}, and follows.
        condition: {name: Fogbound, bonus: {wits: -2}}

  light_feet:
    name: Gravity's Night Off
    rank: 8
    price: 1
    target: monster
    about: On a cube, down is only a local custom.
    works:
      text:
        - "{target} is excused."
        - "{target} has to be held by a corner."
      condition: {name: Weightless, bonus: {agility: 3}}
    mishaps:
      - text: "{who} is given the down from the other side of the world, and goes to it."
        harm: 2
        go: lane
      - text: Somebody has to cover the shift. {who} weighs as much as a church.
        condition: {name: Leaden, bonus: {agility: -3, muscle: 1}}

  home:
    name: No Place Like It
    rank: 9
    price: 2
    about: Takes you home from anywhere, even Hell.
    works:
      text:
        - "{who} clicks both heels, or whatever there are, and is standing in the washing-up."
        - "{who} thinks hard of the damp, and the damp, which has been worried, pulls."
      go: crescent
      heal: 2
    mishaps:
      - text: It is somebody else's home. They are in the bath. {who} is sent back by hand.
        condition: {name: Mortified, bonus: {any: -1}}
      - {text: Only the shoes go., condition: {name: Barefoot, bonus: {agility: -2}}}

  alarm:
    name: Alarm Hex
    kind: hex
    rank: 7
    price: 2
    target: place
    notice: 5
    dispel: 7
    about: Screams at whoever comes by. Burglars drop things.
    works:
      - The air over {place} takes a deep breath, and holds it.
      - Something invisible clears its throat, and starts looking for someone to tell.
    mishaps:
      - {text: "It goes off in {who}'s mouth.", condition: {name: Ringing Ears, bonus: {wits: -2}}}
      - text: It is set for six every morning. There is no morning, so it goes off now, to be safe.
        regard: {constable_growl: -1}
    springs:
      text:
        - >-
          "INTRUDER," screams the air, "AND LOOK WHAT IT'S WEARING."
        - >-
          "THAT ONE," screams the air, of {who}. "THE SHIFTY ONE. NO, LEFT A BIT."
        - '"OH, IT''S {who}," screams the air. "HIDE THE SPOONS."'
        - '"SOMEBODY IS CREEPING ABOUT," screams the air, "AND NOT VERY WELL."'
        - '"I''M NOT ANGRY," screams the air. "THIS IS JUST MY VOICE."'
      condition: {name: Announced, bonus: {guile: -2}}
    catches:
      text: >-
        "THIEF!" screams the air. {target} was doing nothing wrong, but drops a purse and runs, from
        habit.
      candy: 5

  missing_stair:
    name: One More Stair
    kind: hex
    rank: 8
    price: 1
    target: place
    notice: 6
    dispel: 7
    about: Adds a step that is not there, even on the flat.
    works:
      - Nothing in {place} looks any different. It is about seven inches of nothing.
      - "{who} puts down a stair, and takes it away again, leaving only the expectation."
    mishaps:
      - {text: "{who} steps back to admire it.", harm: 3}
      - {text: "{who} has made a whole flight, and is at the top.", harm: 2}
    springs:
      text: "{who} treads on a stair that is not there, and feels it in every ancestor."
      harm: 2
    catches:
      text: "{target} goes down a whole flight of level ground. {who} tidies up the change."
      candy: 5
      regard: {target: -1}

  earworm:
    name: Earworm
    kind: hex
    rank: 7
    price: 1
    target: place
    notice: 5
    dispel: 8
    about: Leaves a tune lying about. Only you know how it ends.
    works:
      - "{who} hums four bars into a crack in the wall, and leaves them to breed."
      - It goes dum-de-dum-de, and then it does not go dum. {who} walks away.
    mishaps:
      - {text: It will not leave home., condition: {name: Humming, bonus: {wits: -2}}}
    springs:
      text: It goes dum, da-dum, da-dum. It is going to go on going that.
      condition: {name: Humming, bonus: {wits: -2}}
    catches:
      text: "{target} comes to {who}, hollow-eyed, and will give anything for the last line."
      candy: 3
      rumour: true

  service_charge:
    name: Service Charge
    kind: hex
    rank: 9
    price: 2
    target: place
    notice: 7
    dispel: 7
    about: Adds twelve and a half per cent to being somewhere.
    works:
      - Some very small print settles over {place}, like frost.
      - An asterisk rises over {place}, and twinkles.
    mishaps:
      - {text: "It is added for {who}'s convenience.", candy: -3}
    springs:
      text: "{who} is lighter by two candy. It was discretionary, but it is too awkward to ask."
      candy: -2
    catches: {text: "{target} pays without looking, and adds a tip.", candy: 8}

  tip_of_tongue:
    name: Tip of the Tongue
    kind: hex
    rank: 8
    price: 1
    target: place
    notice: 6
    dispel: 7
    about: Nobody here can think of the word. You can be very helpful.
    works:
      - "{who} takes one noun out of the air of {place}, and pockets it."
      - It works like a, like one of those. With the bracelet.
    mishaps:
      - text: "{who} has got it the wrong way, you know. Thing. Round."
        condition: {name: Lost for Words, bonus: {charm: -1, magic: -2}}
    springs:
      text: "{who} was just about to say something, and it began with a sort of M."
      condition: {name: Lost for Words, bonus: {charm: -1, magic: -2}}
    catches:
      text: >-
        {target} has been snapping fingers for an hour. "Colander," says {who}, and is embraced.
      regard: {target: 2}

  compliment:
    name: Lurking Compliment
    kind: hex
    rank: 7
    price: 1
    target: place
    notice: 5
    dispel: 6
    about: Leaps out and says something nice. Most monsters would rather be bitten.
    works:
      - Something crouches in the shadows of {place}, thinking well of people.
      - There is a low growl from behind a bin. It has noticed somebody's haircut.
      - "{who} ties it up by the path. It strains at the leash, towards a nice pair of shoes."
    mishaps:
      - text: It turns on its maker, and says that {who} is doing so well, considering.
        condition: {name: Patronised, bonus: {fright: -2}}
      - {text: "It comes out backhanded, and catches {who} across the ear.", harm: 2}
    springs:
      text: '"YOU HAVE A LOVELY WAY WITH YOU," says the dark. {who} does not know where to look.'
      condition: {name: Blushing, bonus: {fright: -2, heart: 1}}
    catches:
      text: It gets {target} full in the face. {target} has been walking differently since.
      regard: {target: 1}

  monday:
    name: Monday
    kind: hex
    rank: 9
    price: 2
    target: place
    notice: 6
    dispel: 9
    about: It is Monday here, whatever it is elsewhere. People pay to leave.
    works:
      - A greyness comes over {place}, and a smell of wet coats.
      - Somebody in {place} asks if everyone had a good weekend, and the birds fall silent.
    mishaps:
      - text: "{who} has a whole week of them, all at once."
        condition: {name: Mondayish, bonus: {any: -1}}
        harm: 2
    springs:
      text: It comes over {who} that there is so much of the week left.
      condition: {name: Mondayish, bonus: {any: -1}}
    catches:
      text: "{target} begs for a note to stay home. {who} happens to have some for sale."
      candy: 7

  nerve:
    name: Bottled Nerve
    kind: brew
    rank: 7
    price: 1
    starter: true
    about: Brews courage, to be drunk later.
    works:
      text:
        - It climbs into the bottle by itself, and asks what the cork is looking at.
        - It comes to the boil without being asked, and tells the fire to move over.
        - "{who} stirs in a pinch of cheek and a lot of gall. It stirs back."
      give: bottled_nerve
    mishaps:
      - text: "{who} has bottled it in the other sense."
        condition: {name: Timid, bonus: {fright: -2}}
      - {text: "It picks a fight with the spoon, and {who} tries to come between them.", harm: 2}

  hair_of_wolf:
    name: Hair of the Wolf
    kind: brew
    rank: 7
    price: 1
    about: Brews a tonic for wounds and whatever else you have.
    works:
      text:
        - It is brown, and smells like being told to pull yourself together.
        - It turns round three times in the pan, and settles.
      give: tonic
    mishaps:
      - {text: The wolf was still using it., regard: {constable_growl: -1}, harm: 1}
      - text: "{who} tests a drop, and needs a shave, on the inside."
        condition: {name: Furred Up, bonus: {charm: -2}}

  like_potion:
    name: Like Potion
    kind: brew
    rank: 8
    price: 1
    about: Brews something weaker than a love potion, with far less paperwork.
    works:
      text:
        - It turns a pleasant beige.
        - It simmers. It would not go so far as to boil.
      give: like_potion
    mishaps:
      - text: "{who} breathes the steam, and becomes quite fond of a bucket."
        condition: {name: Fond of a Bucket, bonus: {wits: -2}}
      - {text: It boils over into a love potion. The cauldron will not let go., harm: 2}

  vanishing:
    name: Vanishing Cream
    kind: brew
    rank: 8
    price: 2
    about: Brews a jar of not being noticed.
    works:
      text:
        - It has worked, if {who} can find the jar. Yes. There.
        - "{who} stirs until the spoon comes out shorter."
      give: vanishing_cream
    mishaps:
      - {text: "{who} wipes both hands on a purse.", candy: -3}
      - text: It takes off the top layer only. {who} is very educational.
        condition: {name: See-Through, bonus: {charm: -2, fright: 1}}

  strong_tea:
    name: Strong Tea
    kind: brew
    rank: 9
    price: 1
    about: Brews the most powerful magic known. It helps with everything.
    works:
      text:
        - The spoon stands up, and salutes.
        - It is the colour of a wardrobe. A mouse trots across it.
      give: strong_tea
    mishaps:
      - text: "{who} puts the milk in first. The dead turn away."
        condition: {name: Disgraced, bonus: {charm: -2}}
      - {text: It is too strong. It takes the pot and leaves., candy: -2}
