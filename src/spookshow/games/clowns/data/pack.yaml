# The clowns' and weapons' numbers are the game's. The blurbs, the uses, the trap, the charm and
# the people are ours.
format: 1
type: pack
game: clowns
title: Clown'pocalypse

clowns:
  - {kind: mime, name: Mime, df: 4, body: 3, speed: 1, react: 0, blurb: "Silent, slow, and no longer trapped in the box."}
  - {kind: hobo, name: Hobo Clown, df: 5, body: 2, speed: 2, react: 0, blurb: "Comes apart easily. Never comes alone."}
  - {kind: white_face, name: White Face, df: 5, body: 3, speed: 2, react: 1, specials: [din], blurb: "Three of them make a racket that curdles milk."}
  - {kind: fat, name: Fat Clown, df: 4, body: 2, speed: 1, react: 0, specials: [bile], blurb: "Contents under pressure. Pop from a distance."}
  - {kind: auguste, name: Auguste, df: 7, body: 4, speed: 3, react: 3, specials: [taunt], blurb: "Knows what you did, and has worked it into the act."}
  - {kind: rodeo, name: Rodeo Clown, df: 4, body: 4, speed: 4, react: 3, blurb: "Used to outrun bulls. You are not a bull."}
  - {kind: bumbling, name: Bumbling Clown, df: 6, body: 6, speed: 2, react: 1, damage_dice: 2, blurb: "Survives every accident. Bystanders do not."}
  - {kind: evil, name: Evil Clown, df: 8, body: 5, speed: 4, react: 5, specials: [evil_taunt, direct], blurb: "Was like this before the plague."}
  - {kind: famous, name: Famous Clown, df: 9, hit_points: 12, speed: 3, react: 6, specials: [uses_weapons, direct, cause_laughter], blurb: "You had the lunchbox."}

items:
  - {name: punch, use: melee, damage_dice: 1}
  - {name: knife, use: melee, damage_dice: 2}
  - {name: bat, use: melee, damage_dice: 3}
  - {name: machete, use: melee, damage_dice: 4}
  - {name: sword, use: melee, damage_dice: 4}
  - {name: axe, use: melee, damage_dice: 4}
  - {name: chainsaw, use: melee, damage_dice: 5}
  - {name: low calibre gun, use: ranged, damage_dice: 1}
  - {name: thrown weapon, use: ranged, damage_dice: 1}
  - {name: medium calibre gun, use: ranged, damage_dice: 2}
  - {name: bow, use: ranged, damage_dice: 2}
  - {name: high calibre gun, use: ranged, damage_dice: 3}
  - {name: shotgun, use: ranged, damage_dice: 4}
  - {name: dynamite, use: explosive, damage_dice: 2}
  - {name: grenade, use: explosive, damage_dice: 3}
  - {name: plastic explosive, use: explosive, damage_dice: 5}
  - {name: trap, use: trap, damage_dice: 2}
  - {name: rubber chicken, use: melee, damage_dice: 2, temporary: true}
  - {name: balloon sword, use: melee, damage_dice: 2, temporary: true}
  - {name: goofy mallet, use: melee, damage_dice: 2, temporary: true}
  - {name: seltzer, use: ranged, damage_dice: 2, temporary: true}
  - {name: pie, use: ranged, damage_dice: 3, temporary: true, uses: 1}
  - {name: glitter bucket, use: ranged, damage_dice: 4, temporary: true, uses: 1}
  - {name: confetti bucket, use: ranged, damage_dice: 4, temporary: true, uses: 1}
  - {name: bandages, uses: 3}
  - {name: medicine, uses: 3}
  - {name: booze}
  - {name: lucky charm, steadying: true}

people:
  - {name: Marge, abilities: {cool: 2, run: 1, shoot: 1, brawl: 2, brains: 1}, weakness: cannot leave a mess, items: [knife], blurb: "Thirty years a lunch lady. Has seen worse."}
  - {name: Coach Dill, abilities: {cool: 1, run: 2, brawl: 3, brains: 1}, weakness: never refuses a dare, items: [bat], blurb: "Thinks the clowns just want it more."}
  - {name: Priya, abilities: {cool: 2, run: 1, shoot: 1, brains: 3}, weakness: coffee, items: [bandages], blurb: "Night nurse. This is hour nineteen of her shift."}
  - {name: Deputy Lou, abilities: {cool: 1, run: 1, shoot: 3, brawl: 1, brains: 1}, weakness: doughnuts, items: [medium calibre gun], blurb: "Two days from retirement, and keeps saying so."}
  - {name: Skeeter, abilities: {cool: 1, run: 3, shoot: 1, brawl: 1, brains: 1}, weakness: must finish the delivery, items: [pie], blurb: "Thirty minutes or it's free."}
  - {name: Nana Bea, abilities: {cool: 3, shoot: 2, brains: 2}, weakness: bingo, items: [shotgun], blurb: "Never did care for the circus."}
  - {name: Raven, abilities: {cool: 4, run: 1, brawl: 1, brains: 1}, weakness: bright colours, items: [lucky charm], blurb: "Has not laughed since the age of nine."}
  - {name: Big Sal, abilities: {cool: 2, shoot: 1, brawl: 4}, weakness: heights, items: [axe], blurb: "Tree surgeon. Ground-level work only."}
  - {name: Bystander, role: npc, abilities: {run: 1, brains: 1}, blurb: "Only came out for milk."}
  - {name: Deranged Survivor, role: npc, abilities: {cool: 3, shoot: 1, brawl: 2}, items: [machete], blurb: "Is fairly sure that your nose is red."}
