format: 2
type: adventure
game: pumpkin
title: Vote Turnip
difficulty: Gentle
pitch: >-
  Mayor Gourdon has won ninety-nine elections in a row, by being the only one in them. This year he
  has an opponent. It is a turnip, you are its campaign team, and the polls close when Night ends.
content_notes: [political satire, bribery, comic death, a bureaucratic Hell, being buried]

cast:
  - name: Morgana Spin
    kind: witch
    about: Press officer. Can turn a prince into a frog, and a frog into a fresh start.
    traits: {Sly: 3, Clever: 2}
    skills: {Witchcraft: 2, Gossip: 2, Speeches: 1}
    tags: {Witchcraft: [magic, missile]}
    items: [spell]
    candy: 8
    stance: {melee: {skill: Witchcraft, weapon: spell}}
  - name: Wailing Pat
    kind: banshee
    about: Foretells doom. Retrained as a pollster, and nobody has noticed a difference.
    traits: {Loud: 3, Perceptive: 2}
    skills: {Speeches: 2, Prophecy: 2, Perception: 1}
    tags: {Prophecy: [magic]}
    items: [{name: clipboard, size: small}]
    candy: 5
    stance: {melee: {traits: [Loud], weapon: clipboard}}
  - name: Old Tatters
    kind: scarecrow
    about: Grew the candidate from seed. Worries that politics will change it.
    traits: {Patient: 2, Kind: 2, Scary: 1}
    skills: {Farming: 3, Digging: 2}
    items: [pitchfork]
    candy: 3
    stance: {melee: {traits: [Scary], skill: Farming, weapon: pitchfork}}
  - name: Quibble
    kind: imp
    about: Election lawyer. Was thrown out of Hell for taking it too far.
    traits: {Clever: 2, Sly: 1, Nimble: 2}
    skills: {Bureaucracy: 3, Bargaining: 2}
    items: [red-hot poker, rule book]
    candy: 12
    stance: {melee: {traits: [Nimble], weapon: red-hot poker}, dodge: {traits: [Nimble]}}
  - name: Big Maureen
    kind: troll
    about: Knocks on doors. Some of them survive.
    traits: {Strong: 3, Scary: 1, Charming: 1}
    skills: {Canvassing: 3, Wrestling: 2}
    tags: {Wrestling: [weapon]}
    items: [box of rosettes]
    candy: 6
    stance: {melee: {traits: [Strong], skill: Wrestling}}
  - name: Clive
    kind: invisible man
    about: The intern. Has been at every meeting, and would like that minuted.
    traits: {Sneaky: 3, Nimble: 1, Charming: 1}
    skills: {Pick Locks: 2, Gossip: 1, Dodge: 2}
    tags: {hairpin: [tools]}
    items: [rotten egg, hairpin]
    candy: 1
    stance: {melee: {traits: [Sneaky]}, dodge: {traits: [Sneaky], skill: Dodge}}

people:
  - name: Scoop Maggot
    kind: ghoul
    blurb: Edits the Daily Shriek. Digs things up, and not only for the paper.
    traits: {Cynical: 2}
    skills: {Gossip: 2}
    hp: 12
  - name: Lord Fondant
    kind: vampire
    blurb: Owns the sugar mine. Has no politics, only politicians.
    traits: {Rich: 2, Charming: 1}
    skills: {Bargaining: 2}
    candy: 900

scenes:
  pub:
    title: The Candidate
    backdrop: pub
    text: >-
      Dusk, in the back room of the Slaughtered Pun. The Mayor has just put a tax on lurking. "A
      turnip could do better," somebody says, and there is a silence, and everyone turns to look at
      the turnip. It does not deny it.
    notes: >-
      The turnip is an ordinary turnip. It never speaks, moves or turns out to be magic, and
      everybody reads great depth into this. Put a real vegetable on the table if you have one.
      There are three blocs to win (the Streets, the Swing vote at the debate, and the Damned), and
      any two make a landslide.
    objective: Get the candidate ready for public life.
    asides:
      - needs: {earlier: union}
        text: >-
          Two hundred zombies have been waiting outside since the business at the mine. "Soooolid,"
          says one, and hands {chooser} the strike fund. The rest of the word follows by post.
        effects: {do: give_candy, who: chooser, amount: 10}
      - needs: {earlier: evicted}
        text: >-
          You have brought the ditch in with you, on your shoes. The turnip's views on housing are
          about to become very strong.
      - needs: {earlier: freehold}
        text: >-
          The whole Crescent has turned out for the people who saw off the Baroness. They would also
          like a word about the roof.
    finds: [the candidate]
    choices:
      - label: Carve it an honest face
        test: {difficulty: 7, traits: [Nimble, Patient], skills: [Farming, Carving]}
        success:
          text: >-
            {chooser} gives it the look of someone who has read the report and shares your concerns.
          set: honest_face
        failure:
          text: The knife slips. It now has a smirk, and looks privately educated.
        go: nomination
      - label: Write it a manifesto
        test: {difficulty: 7, traits: [Clever, Sly], skills: [Speeches, Bureaucracy]}
        success:
          text: >-
            {chooser} gets it down to two words, BACK TO ROOTS. Nobody knows what it means. It is
            perfect.
          set: slogan
        failure:
          text: It runs to ninety pages and is fully costed. You agree never to show it to anyone.
        go: nomination

  nomination:
    title: Nominations Close
    backdrop: courtroom
    text: >-
      Miss Ledger looks at the form, and then for some time at the turnip. "A candidate must be a
      resident, of sound mind, with no convictions." Behind her, the clock is one minute off Night.
    notes: >-
      The turnip qualifies on all three counts. However this goes it gets on the ballot, but a
      failure costs the deposit and brings the Mayor's goblins out sooner. The electoral roll holds
      the key to the feature. Hell has more registered voters than the town.
    objective: Get a vegetable on the ballot.
    npcs: [Miss Ledger]
    choices:
      - label: Read the electoral roll upside down
        test: {difficulty: "rank-5(C:Perception or magic related skill)", traits: [Perceptive]}
        success:
          text: >-
            Half the town is marked "away (Hell)", and still has a vote. {chooser} notes the name of
            their returning officer.
          set: knows_officer
        failure:
          text: >-
            {chooser} can report that it is mostly names.
      - label: Argue that it has no convictions whatever
        contest: {traits: [Clever, Sly], skills: [Bureaucracy], opponent: {who: Miss Ledger, skill: Bureaucracy}}
        success:
          text: >-
            "Nor has the Mayor," she admits, and stamps it.
        failure:
          text: >-
            She stamps it in the end, for a fee, and sends a copy straight upstairs to the Mayor.
          effects: {do: spend_candy, who: everyone, amount: 1}
          set: noticed
        go: headquarters
      - label: Prove that it has deep local roots
        test: {difficulty: 7, traits: [Charming, Kind], skills: [Farming, Speeches]}
        success:
          text: >-
            {chooser} produces the hole. It is accepted as proof of address.
        failure:
          text: It takes so long that a crowd gathers, and the Mayor looks out of his window.
          set: noticed
        go: headquarters

  headquarters:
    title: Campaign Headquarters
    backdrop: pumpkin_patch
    text: >-
      Night falls on your headquarters, which is a shed. The first poll has the Mayor on 61, Don't
      Know on 30 and Aaargh on 9. The candidate takes the news calmly.
    again: Back at the shed. The candidate has not moved, and is being praised for its consistency.
    notes: >-
      The hub. There is time for two stops before the debate. The doorsteps or the paper can win the
      Streets. The town hall turns up the scandal. Lord Fondant's money buys the Streets outright,
      and spoils any victory.
    objective: Win some votes. There is time for two stops before the debate.
    effects: {do: next_shift}
    # Last first, so that each visit moves the clock on by one.
    asides:
      - needs: {flag: second_stop}
        text: Across town, a bell is ringing for the debate.
        set: out_of_time
      - needs: {flag: first_stop}
        text: A new poll puts the turnip level with Aaargh. You have momentum.
        set: second_stop
      - set: first_stop
    choices:
      - label: Knock on doors
        needs: {no_flag: out_of_time}
        once: true
        go: doorsteps
      - label: Court the Daily Shriek
        needs: {no_flag: out_of_time}
        once: true
        go: newspaper
      - label: Have lunch with a donor
        needs: {no_flag: out_of_time}
        once: true
        go: donor
      - label: Look for skeletons in the Mayor's closet
        needs: {no_flag: out_of_time}
        once: true
        go: town_hall
      - label: Set off for the debate
        needs: {flag: out_of_time, no_flag: noticed}
        go: debate
      - label: Set off for the debate, by the back lanes
        needs: {flag: [out_of_time, noticed]}
        go: heavies
    go: debate

  doorsteps:
    title: The Ordinary Monster
    backdrop: suburb
    text: >-
      Number 1 wants the swamp drained. Number 2 lives in it. Number 3 says that there are too many
      ghosts coming over here, and is a ghost. All agree that things were better in the old days,
      when there was plague.
    notes: >-
      Play three quick voters who want opposite things. None of them minds that the candidate is a
      turnip, though one asks if it is a swede, and where it is from originally.
    objective: Win the Streets.
    calls:
      difficulty: 5
      reason: Getting your fingers back out of the letterbox
      traits: [Nimble, Strong, Patient, Perceptive]
      skills: [Canvassing, Pick Locks, Dodge]
    choices:
      - label: Promise everyone everything
        test: {difficulty: 8, traits: [Sly, Charming], skills: [Canvassing, Speeches]}
        success:
          text: The swamp will be drained, and wetter than ever. Posters go up all down the street.
          set: [streets, promises]
        failure:
          text: >-
            Numbers 1 and 2 compare leaflets. It is the first time that they have spoken in years,
            and they use it to plan an attack.
          set: noticed
        go: headquarters
      - label: Hold up the turnip and let them talk
        test: {difficulty: 8, traits: [Patient, Kind], skills: [Canvassing]}
        success:
          text: It does not interrupt once. "Finally," sobs a bogeyman, "somebody who listens."
          set: streets
        failure:
          text: >-
            Number 9 takes it for a delivery. {chooser} gets it back out of the stew just in time.
          effects: {do: harm, who: chooser, amount: 2}
        go: headquarters
      - label: Actually fix the pothole
        test: {difficulty: 9, traits: [Strong], skills: [Digging]}
        success:
          text: >-
            It was bottomless, so it takes a while. The street is stunned. Nobody knew that this was
            allowed.
          set: streets
        failure:
          text: Something lives in the pothole. It was going to vote for you.
        go: headquarters

  newspaper:
    title: The Daily Shriek
    backdrop: office
    text: >-
      Scoop Maggot has two front pages ready, TURNIP SAVES TOWN and TURNIP ATE MY BABY. "We only
      report the facts," he says, "and I haven't picked them yet."
    notes: >-
      He wants a story and does not care whose. If they already have the scandal, he will run it for
      nothing, but then it is stale by the debate.
    objective: Get the right front page.
    npcs: [Scoop Maggot]
    choices:
      - label: Hand him the Mayor's secret
        needs: {item: pie receipt}
        text: MAYOR IN PIE SHAME. It sells out in minutes, and he gives the turnip a column.
        effects: {do: take, who: holder, item: pie receipt}
        set: streets
        go: headquarters
      - label: Leak that it is secretly seeing a parsnip
        contest: {traits: [Sly], skills: [Gossip], opponent: {who: Scoop Maggot, traits: [Cynical], skill: Gossip}}
        success:
          text: The turnip refuses to comment. The town finds this terribly romantic.
          set: streets
        failure:
          text: He checks, for the first time in his career. The parsnip is married.
          set: noticed
        go: headquarters
      - label: Get at the horoscopes
        test: {difficulty: "rank-7(C:Magic related skill)", traits: [Clever, Sneaky]}
        success:
          text: All twelve signs will meet a short, round, purple stranger, and should vote for it.
          set: streets
          go: headquarters
        failure:
          text: >-
            {chooser} gets the crossword by mistake. Nine down is now cursed.

  donor:
    title: No Strings
    backdrop: manor
    text: >-
      Lord Fondant owns the sugar mine, and has given generously to both sides of every question. He
      pushes a sack across the tablecloth. "I want nothing in return," he says, and hands you a list
      of it.
    notes: >-
      Taking the sack wins the Streets with no roll, but the turnip is then his, and any win becomes
      the ending Under New Management. A sharp lawyer can have the money without the list.
    objective: Get the money. Keep the turnip.
    npcs: [Lord Fondant]
    choices:
      - label: Take the sack
        text: Within the hour the turnip's face is on every wall, and the moon.
        effects: {do: give_candy, who: everyone, amount: 25}
        set: [streets, bought]
        go: headquarters
      - label: Take the sack, and fiddle the small print
        contest: {traits: [Clever, Sly], skills: [Bargaining, Bureaucracy], opponent: {who: Lord Fondant, traits: [Rich], skill: Bargaining}}
        effects: {do: give_candy, who: everyone, amount: 25}
        set: streets
        success:
          text: >-
            {chooser} makes the whole deal subject to the candidate's spoken consent.
        failure:
          text: He has smaller print, under the small print. {chooser} had taken it for a line.
          set: bought
        go: headquarters
      - label: Storm out, where people can see
        test: {difficulty: 9, traits: [Loud, Scary], skills: [Speeches]}
        success:
          text: >-
            "This turnip," cries {chooser}, "is not for sale!" A greengrocer faints. The street
            cheers.
          set: streets
        failure:
          text: It is a revolving door. You storm back in twice.
          set: noticed
        go: headquarters

  town_hall:
    title: The Town Hall, After Hours
    backdrop: library
    text: >-
      The Mayor's office is at the top of the stairs, behind a door marked OPEN GOVERNMENT. It has
      five locks and an alarm hex.
    notes: >-
      Hex or locks will do. Failure at either only uses it up. The cleaners' way always gets them
      in, but on a failure the Mayor hears of it.
    objective: Get into the Mayor's closet.
    choices:
      - label: Dispel the hex
        test: {difficulty: "rank-7(C:Magic related skill)", traits: [Clever]}
        success:
          text: The magic word is "password". The locks fall open from embarrassment.
          go: closet
        failure:
          text: The hex asks {chooser} to pick out all the squares with a broomstick in.
      - label: Pick all five locks
        test: {difficulty: 7, requires: [tools], traits: [Nimble, Sneaky], skills: [Pick Locks]}
        success:
          text: Four are painted on. The contract went to his nephew.
          go: closet
        failure:
          text: >-
            {chooser} locks a sixth that nobody had noticed.
      - label: Walk in carrying a mop
        test: {difficulty: 8, traits: [Sneaky, Patient, Charming]}
        success:
          text: No spell of invisibility has ever worked so well.
        failure:
          text: You get in, but you clean so well that the guard knows you cannot be council.
          set: noticed
        go: closet

  closet:
    title: The Closet
    backdrop: library
    text: >-
      There are three skeletons in it, at small desks. "We're the Scandals," says one. "I'm
      Expenses, that's Planning, and we don't talk about Gerald." Gerald is sitting on a box file
      and trying to look casual.
    notes: >-
      Gerald guards the worst of it. The Mayor sold his own insides to a pie shop, and claimed for
      them as a working lunch. The skeletons have not been out in years, and long to be exposed.
    objective: Find out about Gerald.
    choices:
      - label: Tell Gerald that he deserves to come out
        test: {difficulty: 7, traits: [Kind, Charming], skills: [Gossip, Canvassing]}
        success:
          text: >-
            "Front page?" he whispers, and hands over a receipt. The Mayor sold his own insides for
            pie, and then had the pie on expenses.
          effects: {do: give, who: chooser, item: pie receipt}
        failure:
          text: Gerald is not ready. He is holding out for a book deal.
        go: headquarters
      - label: Lift Gerald
        test: {difficulty: 7, traits: [Strong, Nimble], skills: [Wrestling]}
        success:
          text: >-
            Under him is a receipt. The Mayor sold his own insides for pie, and then had the pie on
            expenses.
          effects: {do: give, who: chooser, item: pie receipt}
        failure:
          text: Gerald comes apart, and goes down four flights of stairs like a xylophone.
          set: noticed
        go: headquarters

  heavies:
    title: Concerned Citizens
    text: >-
      Four goblins in VOTE GOURDON rosettes are blocking Cutpurse Lane. "We're a spontaneous local
      movement," says the biggest, reading it off his hand. He has brought a masher.
    notes: >-
      They were promised two candy each and have not seen it. There are three ways past with no
      fight. If the turnip is mashed, the campaign goes on with a bowl of mash, and loses only its
      honest face.
    objective: Get the candidate to the debate in one piece.
    choices:
      - label: Pay them what the Mayor owes them
        needs: {at_least: {candy: 8}}
        text: They turn their rosettes over. Your colours are already on the back.
        effects: {do: spend_candy, who: holder, amount: 8}
        go: debate
      - label: Ask if they got it in writing
        test: {difficulty: 7, traits: [Sly, Scary], skills: [Bargaining, Bureaucracy]}
        success:
          text: There is some muttering. They go off to have a spontaneous word with the Mayor.
          go: debate
        failure:
          text: They cannot read, and are touchy about it.
      - label: Pass the candidate down the wing
        test: {difficulty: 7, traits: [Nimble, Strong, Sneaky], skills: [Dodge]}
        success:
          text: >-
            {chooser} sells a dummy and touches it down on the podium.
        failure:
          text: >-
            Intercepted. You scrape the candidate into a bowl. It is now a softer, more approachable
            figure.
          set: mashed
          clear: honest_face
        go: debate
      - label: Have a frank exchange of views
        go: brawl

  brawl:
    title: A Frank Exchange of Views
    text: The first egg is thrown. Historians will call it the high point of the campaign.
    notes: >-
      The only fight in the feature. A party that loses misses the debate, but lands among the
      biggest bloc of voters there is.
    objective: Win the argument, or leave it.
    foes: {template: Goblin Rowdy, count: 4}
    reinforcements:
      - text: >-
          Constable Growl arrives to restore order, and asks the goblins which way they would like
          it restored.
        foes: Constable Growl
    fight:
      won:
        text: The goblins are now undecided.
        go: debate
      fled:
        text: You withdraw to spend more time with your turnip.
        go: debate
      lost:
        text: The last thing that you see is the Mayor's campaign bus, and then the underside of it.
        go: hell

  debate:
    title: The Great Debate
    backdrop: theatre
    text: >-
      The Mayor speaks for fifty minutes on his record, his vision and his humble beginnings in a
      patch. The moderator turns to the other podium. "Turnip, your response?" The hall goes quiet.
      The turnip sits there.
    notes: >-
      Hold the silence for as long as you can bear. Success wins the Swing vote. The receipt does it
      with no roll, and the face or the slogan makes it easy.
    objective: Win the Swing vote.
    npcs: [Mayor Gourdon]
    choices:
      - label: Produce the pie receipt
        needs: {item: pie receipt}
        text: >-
          "I did not have pastry relations," begins the Mayor, and his candle goes out.
        set: swing
        go: exit_poll
      - label: Turn its honest face to the crowd
        needs: {flag: honest_face}
        test: {difficulty: 5, traits: [Patient, Perceptive], skills: [Farming]}
        success:
          text: >-
            It looks at the Mayor more in sorrow than in anger. He confesses to two things that
            nobody knew about.
          set: swing
          go: exit_poll
        failure:
          text: It rolls over. The pundits call this a U-turn.
      - label: Start a chant of BACK TO ROOTS
        needs: {flag: slogan}
        test: {difficulty: 6, traits: [Loud], skills: [Speeches]}
        success:
          text: The whole hall takes it up, each meaning something different.
          set: swing
          go: exit_poll
        failure:
          text: It comes back as "pack your boots". Some people go home and do.
      - label: Explain what the candidate means by that
        contest: {traits: [Sly, Loud], skills: [Speeches], opponent: {who: Mayor Gourdon, traits: [Pompous], skill: Speeches}}
        success:
          text: >-
            By the time {chooser} has finished, it is the finest silence ever delivered in this
            town.
          set: swing
        failure:
          text: >-
            The Mayor says that his opponent is all skin and no policy. The crowd feels that he has
            a point.
        go: exit_poll

  exit_poll:
    title: The Exit Poll
    text: >-
      An hour to go. Behind the hall, the Mayor is waiting by a large, cheerful cannon. "No hard
      feelings," he says. "There's a seat on the Drains Committee for each of you, if the vegetable
      withdraws. Or you could canvass the absent voters. Thousands of them. All in Hell." He pats
      the cannon.
    notes: >-
      He thinks that the cannon is a threat. It is also the only way to reach the Damned before the
      polls close. With two blocs already, they can stroll to the count. With none, Hell is their
      best hope.
    objective: Count your blocs. Two make a landslide, and one makes a recount.
    npcs: [Mayor Gourdon]
    asides:
      - needs: {flag: streets}
        text: The Streets are yours.
      - needs: {flag: swing}
        text: The Swing vote is yours.
      - needs: {no_flag: [streets, swing]}
        text: So far, you can count on the people in this conversation, less one.
    choices:
      - label: Climb into the cannon
        text: The Mayor has never had anyone call his bluff. He lights it out of sheer politeness.
        go: hell
      - label: Go to the count with what you have
        go: count
      - label: Ask if the Drains Committee has biscuits
        needs: {no_flag: swing}
        go: drains

  hell:
    title: A Safe Seat
    backdrop: hell
    text: >-
      You land in Hell, rosettes smoking. Nine thousand registered voters look up from their
      torments. No candidate has ever come here before, except in the usual way.
    notes: >-
      Everyone discorporates, and the turnip comes too, lightly roasted. Success wins the Damned,
      but the postal votes must still be carried home. The Damned do not want the torment stopped.
      They want it to start on time.
    objective: Win the Damned, and collect their postal votes.
    effects: {do: harm, who: everyone, amount: 99}
    choices:
      - label: Ask for the returning officer by name
        needs: {flag: knows_officer}
        text: >-
          Nobody returns from here much, so he is thrilled to be asked. The Damned will vote for
          whoever turned up. He fills a sack.
        set: damned
        go: catacombs
      - label: Hold a rally by the lake of fire
        test: {difficulty: 7, traits: [Loud, Charming], skills: [Speeches, Canvassing]}
        success:
          text: >-
            "Are you better off than you were four hundred years ago?" The roar brings down
            stalactites. You fill a sack with votes.
          set: damned
        failure:
          text: They have heard it all before. Most of the people who said it are in the audience.
        go: catacombs
      - label: Take up one man's complaint about his boulder
        test: {difficulty: 7, traits: [Kind, Strong, Clever], skills: [Bureaucracy]}
        success:
          text: >-
            {chooser} wedges it with a leaflet. It stays up. Word spreads, and you fill a sack with
            votes.
          set: damned
        failure:
          text: It rolls back down. He says that you lot are all the same.
        go: catacombs

  catacombs:
    title: The Creepy Catacombs
    backdrop: catacombs
    text: >-
      The way up used to be straight, until the Mayor redrew the boundaries. Now the tunnel goes
      left, left, round one particular skull, and through itself.
    notes: >-
      Failure here loses the postal votes to the rats, but they get one chance to win them back.
      Either way they reach the grave.
    objective: Find the way up, and hold on to what you carry.
    effects: {do: journey, who: everyone}
    choices:
      - label: Think like a crooked mapmaker
        test: {difficulty: 6, traits: [Sly, Clever], skills: [Bureaucracy]}
        success:
          text: >-
            {chooser} takes whichever turning avoids poor people, and walks straight to the stairs.
          go: grave
        failure: rats
      - label: Follow the roots
        test: {difficulty: 6, traits: [Perceptive, Patient], skills: [Farming, Prophecy]}
        success:
          text: They hang from the roof, all pointing one way. It helps to have family in the area.
          go: grave
        failure: rats

  rats:
    title: The Focus Group
    backdrop: catacombs
    text: >-
      You blunder into a chamber where twelve rats sit in a half circle, with a plate of sandwiches.
      They will show you the stairs. But first, if the turnip were a kind of weather, what kind of
      weather would it be?
    notes: >-
      There is no right answer. While the party struggles, a thirteenth rat is eating any postal
      votes that they have.
    objective: Get out of the session early.
    choices:
      - label: Agree with all twelve
        test: {difficulty: 7, traits: [Charming, Sly, Patient], skills: [Canvassing]}
        success:
          text: They feel heard, and somewhat to fairly satisfied. They show you out.
        failure:
          text: It takes ages. By the end, every scrap of paper that you carry has been eaten.
          clear: damned
        go: grave
      - label: Announce that the ship is sinking
        test: {difficulty: 7, traits: [Loud, Scary], skills: [Prophecy]}
        success:
          text: Instinct takes over. You follow them to the exit.
        failure:
          text: They break into smaller groups to discuss it, and eat all your paperwork.
          clear: damned
        go: grave

  grave:
    title: A Grassroots Movement
    backdrop: cemetery
    text: >-
      You are in your own graves, looking up at the lids. Somebody has already put a leaflet
      through. The polls close in five minutes.
    notes: >-
      The last leg. If they come up well, the sight wins the Streets, however the doorsteps went.
      Nothing plays like a comeback.
    objective: Make a comeback.
    effects: {do: journey, who: everyone}
    choices:
      - label: Burst out, turnip first
        test: {difficulty: 9, traits: [Strong], skills: [Digging, Farming]}
        effects: {do: journey, who: everyone}
        success:
          text: >-
            A turnip rises from the earth in front of the whole polling queue. It is the most
            natural thing in the world, and they go wild. The Streets are yours.
          set: streets
        failure:
          text: You come up in the compost heap, unobserved.
        go: count
      - label: Shout that you have not voted yet
        test: {difficulty: 6, traits: [Loud], skills: [Speeches]}
        effects: {do: journey, who: everyone}
        success:
          text: Old Hob has you up in a moment. He has been getting the vote out this way for years.
        failure:
          text: Old Hob finds you in the end, with the edge of the shovel.
          effects: {do: harm, who: chooser, amount: 3}
        go: count

  count:
    title: The Count
    backdrop: courtroom
    text: >-
      "One," says the Count. "Two." It is going to be a long night. The Mayor stands on the
      platform, sweating wax. Beside him, on a cushion, the candidate betrays no emotion.
    notes: >-
      Any two of the Streets, the Swing vote and the Damned win outright. One forces a recount. With
      none, only cheating will get them that far.
    objective: Hear the result.
    asides:
      - needs: {flag: damned}
        text: You empty a smoking sack on to the table. The Count gives a little moan of joy.
      - needs: {flag: [streets, swing]}
        set: landslide
      - needs: {flag: [streets, damned]}
        set: landslide
      - needs: {flag: [swing, damned]}
        set: landslide
      - needs: {no_flag: [streets, swing, damned]}
        text: The turnip's pile is being used to steady a table leg.
        set: hopeless
    choices:
      - label: Hear the declaration
        needs: {flag: [landslide, bought]}
        go: new_management
      - label: Hear the declaration
        needs: {flag: landslide}
        go: mayor_turnip
      - label: Hear the declaration
        needs: {flag: hopeless}
        go: lost_deposit
      - label: Swap the labels on two piles
        needs: {flag: hopeless}
        test: {difficulty: 9, traits: [Sneaky, Nimble]}
        success: recount
        failure:
          text: >-
            {chooser} is caught by the man whom the Mayor sent to do the same thing.
          go: lost_deposit
      - label: Hear the declaration
        go: recount

  recount:
    title: A Dead Heat
    backdrop: courtroom
    text: >-
      It is a tie. One paper is left, and the voter has neither ticked nor crossed it, but bitten
      it. Miss Ledger holds it to the light. "I will hear arguments," she says, "as to what this
      person wanted."
    notes: >-
      The last roll of the feature. Let everyone say what the bite means before anyone picks up a
      die.
    objective: Win the last vote.
    npcs: [Miss Ledger, Mayor Gourdon]
    choices:
      - label: Offer the Mayor a coalition
        go: soup
      - label: Argue that it shows an appetite for change
        needs: {flag: bought}
        contest: {traits: [Clever, Sly], skills: [Bureaucracy, Speeches], opponent: {who: Mayor Gourdon, traits: [Pompous], skill: Bureaucracy}}
        success: new_management
        failure: lost_deposit
      - label: Argue that it shows an appetite for change
        contest: {traits: [Clever, Sly], skills: [Bureaucracy, Speeches], opponent: {who: Mayor Gourdon, traits: [Pompous], skill: Bureaucracy}}
        success: mayor_turnip
        failure:
          text: The Mayor points out that it is his bite. He can show you the gap.
          go: lost_deposit

endings:
  mayor_turnip:
    title: Mayor Turnip
    backdrop: pumpkin_patch
    text: >-
      The turnip is sworn in at Dusk. It passes no laws, makes no speeches and takes no bribes.
      Historians will call it a golden age. In spring it sprouts, and there is talk of a dynasty.
    asides:
      - needs: {flag: mashed}
        text: It governs from a bowl, with a little butter.
      - needs: {flag: promises}
        text: It breaks every promise that you made, but with such dignity.
  new_management:
    title: Under New Management
    backdrop: swamp
    result: mixed
    text: >-
      The turnip wins. By the weekend it has signed the swamp over to Lord Fondant, and nobody can
      work out how. You call at the town hall, but it is always in a meeting. It has changed.
  soup:
    title: A Broad Coalition
    result: mixed
    text: >-
      Pumpkin and turnip agree to put aside their differences and blend. The new administration is
      warm, thick and orange, and goes down well with a roll. The lurking tax stays.
  drains:
    title: The Drains Committee
    backdrop: office
    result: mixed
    text: >-
      It does have biscuits. The turnip withdraws and goes on the lecture circuit. Years later, you
      get one drain unblocked, and it is more than most people manage.
  lost_deposit:
    title: A Hundred More Years
    result: loss
    text: >-
      Mayor Gourdon thanks the voters, and taxes them for it. The turnip concedes with a silence
      that even its enemies call gracious. You hold a small dinner in its honour, at which it is
      present.
