# A small adventure to edit into your own. Check it with `spookshow validate`, and watch it play
# itself with `spookshow play --auto`. docs/adventures.md explains every key.
format: 1
type: adventure
game: pumpkin
title: Overdue
pitch: The library book is ninety years late, and the librarian has not been idle.
content_notes: [cartoon violence, fines]

# Ready-made PCs. Those whom nobody picks are the replacements.
cast:
  - name: Morwen
    about: A witch who only meant to check one recipe.
    kind: witch
    traits: {Clever: 3, Charming: 2}
    skills: {Witchcraft: 3, Haggling: 2}
    tags: {Witchcraft: [magic]}
    items: [spell]
    stance: {melee: {traits: [Clever], skill: Witchcraft, weapon: spell}}
  - name: Snag
    about: A goblin who has been using it as a table leg.
    kind: goblin
    traits: {Nimble: 3, Strong: 2}
    skills: {Lockpicking: 3, Brawling: 2}
    items: [frying pan]
    stance: {melee: {traits: [Strong], skill: Brawling, weapon: frying pan}}

# Play starts with the first scene.
scenes:
  door:
    title: After Hours
    text: The library is shut. The returns slot has teeth.
    notes: Only the GM sees this. The hex is as old as the book, and as tired.
    objective: Get the book back on its shelf.
    choices:
      - label: Dispel the alarm hex
        # A closed test: only someone with a magic skill may try.
        test: {difficulty: 7, requires: [magic], traits: [Clever]}
        success: {text: "{chooser} talks the hex into early retirement.", set: quiet}
        failure: {text: The hex takes a note.}
      - label: Pick the lock
        test: {difficulty: 8, traits: [Nimble], skills: [Lockpicking]}
        success: desk
        failure: {text: The lock screams for security., go: stacks}

  stacks:
    title: Security
    text: Something leather-bound flaps down from the top shelf.
    foes:
      - {name: Bookworm, traits: {Strong: 2}, hp: 14, items: [bite], stance: {melee: {traits: [Strong], weapon: bite}}}
    fight:
      won: desk
      fled: desk

  desk:
    title: The Front Desk
    text: The librarian looks up. She has had the sum ready since before you died.
    npcs:
      - {name: Miss Quire, traits: {Stern: 2}, skills: {Arithmetic: 2}}
    choices:
      - label: Tiptoe past her
        needs: {flag: quiet}
        go: shelved
      - label: Pay the fine
        needs: {at_least: {candy: 5}}
        effects: [{do: spend_candy, who: holder, amount: 5}]
        go: shelved
      - label: Dispute the sum
        contest:
          traits: [Charming]
          skills: [Haggling]
          opponent: {who: Miss Quire, traits: [Stern], skill: Arithmetic}
        success: shelved
        failure: volunteers

endings:
  shelved:
    title: Returned
    text: The book slides home. On the way out, you borrow the second volume.
  volunteers:
    title: Friends of the Library
    result: mixed
    text: You will work it off on Saturdays. There are a great many Saturdays.
