# What monsters wonder about themselves. A way's `shows` names these answers. House.
questions:
  nice:
    text: Am I, underneath it all, rather nice?
    answers:
      kind:
        label: I am afraid so.
        pressed:
          - "{who} has a warm feeling, and hopes that it is only decay."
          - That was well meant. It keeps happening.
        text: "{who} tells the family. They say that they have always known, ever since the kitten."
        traits: {Kind: 2}
      selfish:
        label: No. What a relief.
        pressed:
          - "{who} waits for the pang. It does not come."
          - "{who} checks underneath it all. So far it is the same as on top."
        text: >-
          {who} has looked deep within, and it is awful all the way down. It is like taking off
          tight shoes.
        traits: {Sly: 1, Scary: 1}

  under_bed:
    text: What am I so afraid of?
    answers:
      bold:
        label: Less than I thought.
        pressed:
          - "{who} notices, afterwards, having forgotten to be frightened."
          - "{who}'s knees would like it known that they were not consulted."
        text: "{who} looks under the bed at last. There is only a small child, who screams."
        traits: {Brave: 1, Scary: 1}
      careful:
        label: Everything, and I am right.
        pressed:
          - "{who} did look first, and wonders if that might be a philosophy."
          - It could have been worse. {who} has a list of the ways.
        text: >-
          {who} makes a list of all that could go wrong. It is the best guide to the town ever
          written.
        traits: {Perceptive: 2}

  mask:
    text: Is this my face, or a mask?
    answers:
      honest:
        label: It is my face. Sorry.
        pressed:
          - "{who} meant that. It is an odd sensation, like a draught."
          - For a moment {who}'s outside and inside are doing the same thing.
        text: >-
          {who} gives it a good tug, in front of the mirror, and it stays on. Well. It will have to
          be lived in.
        traits: {Charming: 1, Stubborn: 1}
      sly:
        label: A mask, and I have others.
        pressed:
          - "{who} did not even consider the truth. It was like not noticing an old schoolfriend."
          - "{who} feels round the jaw for an edge."
        text: >-
          Under the mask is another, and under that a better one. {who} has never felt so well
          dressed.
        traits: {Sly: 1}
        skills: {Acting: 1}

  respectable:
    text: Do I want to be respectable?
    answers:
      proper:
        label: Yes. With a hedge.
        pressed:
          - "{who} went by the book, and rather liked the smell of the book."
          - "{who} is seized by a longing for coasters."
        text: >-
          {who} buys a doormat, and joins something. The old crowd say that they saw it coming.
        traits: {Polite: 1}
        skills: {Bureaucracy: 1}
      wild:
        label: I would rather be chased with torches.
        pressed:
          - Somewhere a curtain twitches, and {who} feels it like sunshine.
          - "{who} will be talked about for that. Good."
        text: "{who} goes up on the roof and makes the noise. It has been in there for years."
        traits: {Fast: 1}
        skills: {Howling: 1}

  unfinished:
    text: What is my unfinished business?
    kinds: [ghost, banshee, mummy, skeleton]
    answers:
      kind:
        label: Other people, mostly.
        pressed:
          - "{who} had forgotten about other people. They were all over the place, in life."
          - For a moment there, {who} was not thinking about the will.
        text: >-
          It was never the will, or the murder. {who} had said "we must have you round", and now
          does.
        traits: {Kind: 1, Charming: 1}
      wild:
        label: I never had any fun.
        pressed:
          - So that is what the others were doing, while {who} was being good.
          - "{who} would never have done that while alive."
        text: "{who} decides to leave it unfinished, and start several other things."
        traits: {Eerie: 1, Nimble: 1}

  good_dog:
    text: Am I a wolf, or a good dog?
    kinds: [werewolf]
    answers:
      proper:
        label: I am. I am a good dog.
        pressed:
          - Nobody says it, but {who}'s tail has heard it anyway.
          - "{who} sits, without being asked."
        text: All those years of asking who it was, and it was {who} all along.
        traits: {Kind: 1}
        skills: {Tracking: 1}
      wild:
        label: Wolf. Mind your fingers.
        pressed:
          - Something in {who} gets up on the furniture.
          - "{who} can smell pine forests, and does not feel like coming when called."
        text: "{who} eats the lead."
        traits: {Scary: 1}
        skills: {Howling: 1}

  invited:
    text: Would anyone ask me in, if they did not have to?
    kinds: [vampire]
    answers:
      kind:
        label: Yes, if I brought something.
        pressed:
          - "{who} got through all that without once looking at a neck."
          - "{who} offered something, for once. It leaves one rather light-headed."
        text: >-
          A card comes, with no reason on it. It just says "Thursday?" {who} keeps it in the coffin
          lid.
        traits: {Kind: 1, Charming: 1}
      selfish:
        label: Who cares? There are windows.
        pressed:
          - "{who} reflects on it, and as usual there is nothing there."
          - "{who} did not wait to be asked, and is not sorry."
        text: "{who} has a doormat made that says WELCOME, and carries it about."
        traits: {Sly: 1, Fast: 1}

  wicked:
    text: Am I wicked, or only tired?
    kinds: [witch, imp, cat]
    answers:
      selfish:
        label: Wicked. It is a vocation.
        pressed:
          - A cackle gets out before {who} can stop it.
          - That was uncalled for, and {who} feels ten years younger.
        text: >-
          {who} has a full night's sleep, wakes refreshed, and blights a marrow. So that settles
          that.
        traits: {Scary: 1, Clever: 1}
      careful:
        label: Tired. So tired.
        pressed:
          - It never crossed {who}'s mind to turn anybody into anything.
          - It occurs to {who} that a curse is a lot of standing.
        text: >-
          {who} has a nap, and afterwards does not want anyone dead. It is a blow, but one adjusts.
        traits: {Patient: 2}

  parts:
    text: Am I more than the sum of my parts?
    kinds: [zombie, skeleton, patchwork man, scarecrow]
    answers:
      bold:
        label: Yes. Something in here is new.
        pressed:
          - None of {who}'s parts would have done that alone.
          - "{who} takes a roll call. Nobody owns up to that one."
        text: >-
          {who} lays it all out on a sheet and counts. There is one thing over, and it is the one
          counting.
        traits: {Brave: 1, Tough: 1}
      honest:
        label: No, but they are good parts.
        pressed:
          - "{who} did not pretend to be anything that is not on the label."
          - That came straight from the heart, whoever's it was.
        text: "{who} thanks each of them by name, and oils the ones that need it."
        traits: {Strong: 1, Kind: 1}

  hollow:
    text: Is there anything inside me?
    kinds: [pumpkinhead, scarecrow, ghost, invisible man]
    answers:
      kind:
        label: A small light.
        pressed:
          - Something flickers, about where the middle would be.
          - "{who} is, very faintly, warm to stand next to."
        text: It is not much, and it gutters in a wind. But somebody got home by it last night.
        traits: {Bright: 1, Kind: 1}
      sly:
        label: No. Think of the storage.
        pressed:
          - "{who} listens for a conscience, and gets a lovely echo."
          - There is nothing in there to give {who} away.
        text: >-
          {who} stops looking for a self, and starts carrying other people's cutlery in the space.
        traits: {Sneaky: 2}

  henchman:
    text: Am I somebody's henchman?
    kinds: [goblin, imp, zombie, troll]
    answers:
      proper:
        label: Yes, and the best there is.
        pressed:
          - '{who} nearly says "yes, master", and it would have felt like slippers.'
          - It is restful, when there is a proper way and somebody else thought of it.
        text: >-
          Anyone can have a plan. It takes a professional to have the right brain in the right jar
          by midnight.
        traits: {Tireless: 1}
        skills: {Bureaucracy: 1}
      bold:
        label: No. I am the one with the plan.
        pressed:
          - "{who} looks round for whoever gave the order. There is nobody there."
          - '{who} tries a small "mwa". The "ha" will come.'
        text: "{who} buys a chair that turns round slowly."
        traits: {Clever: 1, Scary: 1}

  belong:
    text: Do I belong here?
    answers:
      proper:
        label: Yes. I have started complaining about newcomers.
        pressed:
          - "{who} went about that like a local, and did not have to think."
          - Somebody nods to {who}, the small nod, the one for locals.
        text: >-
          A stranger asks {who} the way, and {who} gives it by things that have been pulled down.
        traits: {Stubborn: 1}
        skills: {Gossip: 1}
      honest:
        label: No, and nor does anybody.
        pressed:
          - "{who} did not put on the accent, that time."
          - It strikes {who} that everyone here is from somewhere worse.
        text: >-
          It is a whole town of things that were chased out of other towns. {who} unpacks the last
          box.
        traits: {Kind: 1, Brave: 1}
      wild:
        label: No. It belongs to me.
        pressed:
          - The town will have to get used to that.
          - "{who} does not fit, and hears the town give a little at the seam."
        text: >-
          {who} stops trying to fit in. Within a month there are three people dressing like {who}.
        traits: {Charming: 1, Loud: 1}

  enough:
    text: How much would be enough?
    answers:
      selfish:
        label: A bit more.
        pressed:
          - "{who} was already thinking about the next lot."
          - There is a small hole in {who}, just the shape of a bit more.
        text: It is good to have a goal, and better to have one that keeps its distance.
        traits: {Shrewd: 1}
        skills: {Bargaining: 1}
      careful:
        label: About this much, actually.
        pressed:
          - "{who} could have tried for more, and notices not having wanted to."
          - "{who} thinks of a dry corner and a sandwich, and cannot think what else there is."
        text: A dry corner, a sandwich, and most of one's limbs. {who} is rich, and tells nobody.
        traits: {Patient: 1, Tough: 1}
