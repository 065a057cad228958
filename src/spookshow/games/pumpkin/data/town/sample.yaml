approaches:
  scrub:
    name: Elbow grease
    traits: [Strong, Tireless]
    skills: [Laundry]
    win: "{who} scrubs at the problem until it comes off."
    lose: "{who} only spreads it about."
places:
  wash_house:
    name: The Wash House
    side: west
    about: Where ghosts get their sheets done.
    dusk: A row of ghosts sits waiting, with nothing on. You assume.
    night: The machines run by themselves, and one of them is gaining on you.
    asides:
      - {text: "Everything is still pink, thanks to {pink_wash}.", needs: {flag: pink_wash}}
    hex: wet_floor
    bones: mrs_mangle
    things:
      - label: Go round once in the big machine
        price: 1
        then: {text: "{who} comes out a size smaller.", cure: true}
people:
  mrs_mangle:
    name: Mrs Mangle
    kind: banshee
    about: Foretells deaths from the state of collars.
    haunt: wash_house
    want: The other sock.
    secret: She has all the other socks.
    grudge: People who leave teeth in their pockets.
    likes: scrub
    says:
      - '"That will never come out," she says, of {who}.'
      - {text: '"Pink," she says.', needs: {flag: pink_wash}}
    warmly: She has saved {who} the warm end of the bench.
    coldly: She looks at {who}'s collar, and smiles.
    favour:
      label: Go into the drain after the sock
      by: scrub
      difficulty: 8
      win: {text: It had started a family., regard: {mrs_mangle: 2}}
      lose: {text: "{who} is rinsed.", harm: 2}
    gift: {text: She slips you something from the high shelf., give: starch}
    spite: {text: She starches you in passing., condition: {name: Stiff, bonus: {any: -1}}}
    teaches: [wet_floor]
spells:
  wet_floor:
    name: Wet Floor
    kind: hex
    about: The sign comes afterwards.
    rank: 7
    price: 2
    works: The floor of {place} takes on a shine.
    mishaps:
      - {text: "{who} has started from the door.", harm: 2}
    springs: {text: "{who} arrives all at once.", harm: 1}
    catches: {text: "{target} goes by at speed, shedding change.", candy: 5, regard: {target: -1}}
wares:
  starch:
    name: tin of starch
    price: 3
    about: Backbone, for one test.
    used: {text: "{who} stands up for once.", condition: {name: Starched, bonus: {any: 2}, lasts: test}}
shops:
  hatch: {name: The Hatch, at: wash_house, keeper: mrs_mangle, stock: [starch]}
jobs:
  folding:
    label: Fold the sheets, occupied or not
    at: wash_house
    boss: mrs_mangle
    by: scrub
    win: {text: Hardly any of them scream., candy: 4}
    lose: {text: "{who} is found in the airing cupboard, in thirds.", harm: 1}
questions:
  clean:
    text: Would I still be me without the stains?
    answers:
      fresh: {label: I can start again., text: "{who} squeaks.", traits: {Bright: 1}}
      stained: {label: I earned every one., text: "{who} has them framed.", traits: {Stubborn: 1}}
troubles:
  red_sock:
    title: One Red Sock
    at: wash_house
    people: mrs_mangle
    text: Every ghost in town is in the big machine, and so is something red.
    ways:
      - label: Dive for it
        by: scrub
        shows: fresh
        win: {text: "{who} surfaces with it.", regard: {mrs_mangle: 1}}
        lose: {text: "{who} is also red.", set: pink_wash}
      - label: Sell tickets
        shows: stained
        then: {text: It is the best thing on., candy: 3, set: pink_wash, regard: {mrs_mangle: -2}}
    ignored: {text: The town's hauntings are a delicate rose., set: pink_wash}
aims:
  spruce:
    label: Spruce up {target}
    target: person
    by: scrub
    win: {text: "{target} turns out to be blue underneath.", regard: {target: 1}}
    lose: {text: "That was holding {target} together.", regard: {target: -1}}
rumours:
  socks: {text: "They say that Mrs Mangle's mattress is all heels."}
lines:
  dusk: Dusk comes up damp, and is pegged out over the square.
  surnames: [Suds]
