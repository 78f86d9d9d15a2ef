## `/help`: a screen to a topic.

help_tower_title = The Tower
help_list = Another topic
help_tower =
    Climb the pagoda, beat the guard of each floor, and face the Warlord. I keep the rules; you tell the story.
    1. **Solo climb**, on the home card, gives you a fighter and starts.
    2. In a fight, choose a technique. You roll a die per point of **Kung-Fu**, and each die at or under your **Chi** hits.
    3. Put your dice forward one at a time and describe each blow, or **Play the exchange** and describe it once. You may leave the words to me.
    4. Each hit marks a box. With no Kung-Fu or no Chi left, you fall.
    5. Three faces in a row (2, 3, 4) is a **breakthrough**, and beats a guard outright.
    6. Little heals but **Insight** and your **flashbacks**, so spend them late.
    The highlighted button is always a sound choice. Take a minute or three days: the game waits.

help_saga_title = The Saga
help_saga =
    The Saga is our own style of climb, and the one that the home card starts.
    - Nobody breaks through in a fight's first exchange.
    - A technique **rests** for the exchange after its use.
    - A box of **Insight** recovers 2, whatever your level.
    - After each floor you **catch your breath**, and recover boxes equal to half your Chi, rounded down.
    - **Two stairs** lead to each floor. Each shows its guard's **quirk**, which changes one rule of that fight.
    - An **uncanny** stair hides something. Spend Insight before the first roll to turn it to your good, or it springs against you.
    - A **Short Saga** has three floors and the Warlord, with no breath between floors and no flashbacks.
help_friends_title = A Saga together
help_friends =
    All fight at once, a floor a round.
    - Before your fight you may **lend** a friend a die from your next roll, and gain 1 **honour**. Or spend 1 honour to **steal** one. An Ally gains two dice, and a Rival loses two.
    - The **fallen** lend or steal a die each round, for nothing.
    - The **Warlord** takes a shape for each of you. He falls if anyone beats theirs, and those who did duel for the throne.
    - A **duel** is three exchanges, one a round, each with your next technique. Most hits wins.
    - Choose a **gambit** in secret: Strike beats Feint, Feint beats Guard, and Guard beats Strike. The winning gambit adds your Insight in hits.
    - **Rivals** duel on the way to the last three guards, for 3 honour.
    - In the last exchange for the throne, each honour is a die. You may **yield** to an Ally, and give them yours.

help_fighters_title = Fighters
help_fighters =
    A fighter spreads nine points over three tracks, with at least 1 in each.
    - **Kung-Fu** is how many dice you roll.
    - **Chi** is the highest face that hits.
    - **Insight** brings marked boxes back. With less than 3, few reach the top.
    Each of three **techniques** adds 3 points for one exchange, as often as you like. More dice make breakthroughs likelier; more Chi makes more of them hit.
    Your **Look**, **Drive**, **Ally** and **Rival** are for the story, and each is a flashback.
    {"**"}My characters** changes any of it. A game keeps the sheet that it began with.

help_fights_title = Fights
help_fights =
    A fight is a series of exchanges.
    1. Each side declares a technique, or none, and rolls.
    2. A run of three faces may **break through**. A guard is simply gone. A fighter drops a floor, and takes a hit for each die past the third. Nobody breaks through the Warlord.
    3. Otherwise the larger pool leads, and the sides take turns to put a die forward.
    4. A hit lands at once, and its victim marks a box. That weakens later rolls, never this one.
    A side with no Kung-Fu or no Chi **falls**, and the winner's other hits still land. A fighter with no box left is dead.
    High up, foes have **Gu**: sorcery that copies a technique that has been shown.
    {"**"}Play the exchange** puts all your dice forward in the best order, and marks your hits.

help_recovery_title = Insight and flashbacks
help_recovery =
    {"**"}Insight:** mark a box of it to recover as much Kung-Fu or Chi as your Insight level. It also cancels the other side's technique. It does most when a track is empty, so let one run out before you spend it.
    Each **flashback** works once, and heals everything.
    - **Look:** before the first roll of a fight.
    - **Drive:** at almost any moment, even as you fall.
    - **Ally** and **Rival:** before a fight, when that fighter is on your floor.

help_groups_title = Groups by the book
help_groups =
    {"**"}Group climb** makes a lobby for up to eight fighters. Under **Customise**, a person may play the Tower.
    - **By the book** you take turns. Yours lasts until you wait, flee, fall, or finish a fight in which Insight healed you.
    - Rivals on one floor must duel. An ally who passes can help a broken fighter up.
    - The dead rise as guards, and their players may play them.
    - The Warlord keeps his wounds. When he falls, those who have cleared the floor below may duel for the throne.
    - A champion who reigns is the Warlord here, until deposed.

help_house_rules_title = House rules
help_house_rules =
    They are under **Customise** in a lobby, where you can also start alone.
    - **Together:** everyone in a group fights at once.
    - **One floor:** a turn ends with every fight, so a group climbs side by side.
    - **Second breath:** after each floor, recover as many boxes as your Chi level.
    - **Old friends:** Ally and Rival flashbacks work whenever Drive does.
    - **Fading insight:** Insight recovers its current value, not its level. Much harder.

help_commands_title = Commands
help_commands =
    `/play` reaches everything by buttons. The other commands are short cuts, and start games by the book.
    `/fighter` and `/shinobi` make, change, export and import sheets.
    `/tower enter` climbs alone, and `/tower open` with others. `/tower map`, `odds` and `hall` show the tower, your chances and the champions.
    `/mission start` opens a Shinobido mission, and `/battle start` a single battle. The rest of `/mission` and `/battle` is for the GM.
    In a game's thread:
    - `/game status` brings the card down.
    - `/game chronicle` attaches the story, and `/game record` every move and die.
    - `/move` narrates your next move, and `/game recap` catches you up.
    - `/game say`, `undo`, `orders` and `autopilot` do as the buttons do.
    - `/game gm` opens the GM's desk, and `/game end` ends the game early.
    `/turns` lists where you are awaited, and `/game list` all your games, finished ones too. `/pack` adds your own guards, foes and missions. `/settings` and `/privacy` are what they say.

help_words_title = Your words
help_words =
    Write when you want to; no move needs it.
    - A die or an attack opens a form. **Write** takes words for any other move, or for none.
    - **Write** changes its name while a moment is yours to tell, such as **Fatality**.
    - A **Portrait**, under My characters, puts a face beside your words.
    - **How it looks**, on a technique's page of the editor, is told when you first use it.
    - Behind **More**, **Recap** is the story since your last move. **The story** corrects or withdraws your words, and makes my own lines wry or grave, or leaves them out.
help_words_in_discord =
    You can also type an ordinary message in the thread, hold it, and choose **Apps**, then **Use as my move** or **Add to the story**. After an edit, do that again.
    A solo game can be played in a direct message to me.
    If you cannot see anyone's words, turn on **Show embeds** in Discord's settings, under **Chat**.

help_slow_play_title = Slow play
help_slow_play =
    A game can wait for days. **My turns** shows every one that waits on you.
    - **Reminders** come after one day and after three; then the game is dormant until someone moves. **My settings** mutes them or sets quiet hours. **Pause** stops a game's clocks.
    - The **autopilot**, under **More** and then **Orders**, plays your seat. Any move or **Undo** takes it back.
    - **Undo** takes back your last move. If dice were rolled or someone has moved since, the others must agree, or a GM with no character.
    - The **GM's desk**, behind **More**, lets the host nudge, move for someone, change seats or correct a value.

help_nobody_waits_title = Keeping a game moving
help_nobody_waits =
    At a visit a day, a game is as long as its waits. These take most of them out.
    - In a **Saga together**, a **Squad battle** and a mission, everyone plays at once. **My turn** opens your own controls.
    - There I also answer routine questions, such as which box to mark. **Orders**, behind **More**, changes how, in any game.
    - **Plan** sets your next move while you wait. It plays when your turn comes, unless things have changed.
    - **Prepare floors** lets the Tower's player write scenes ahead, or leave them to me.
    - **I am going away**, in My settings, tells all your games when you are back. I can play for you meanwhile.

help_shinobido_title = Shinobido
help_shinobido =
    Ninja on missions, in battles where spent power stays on the table for others to seize.
    1. **Mission**, on the home card, opens a story for a squad, and **Battle** a single fight. **Join** gives you a shinobi, and **My characters** changes them.
    2. Every roll is an attribute, plus a green die, minus a red die. Above 0 succeeds, and each full 3 points is a dramatic step.
    3. On your turn: attack, charge, try a stunt, pass or withdraw. You describe it first; then the dice fall.
    4. Techniques cost **Focus**, which goes onto a **Ki pile**. Whoever charges takes it, and that may be your enemy.
    The last side standing wins. Lethal wounds stay until the shinobi takes a **Rest**.

help_battles_title = Battles and Ki
help_battles =
    {"**"}An attack** rolls against the target's **Defense**, which drops by 1 with each attack and returns on their turn. On a hit they roll Tenacity to **soak** it. If that fails they take a wound, and one more for each 3 points of the attack or of the failure.
    - A **strike** adds its cost to the roll, and is harder to soak.
    - A **ward** adds its cost to Defense, against one attack.
    - An **ambush** works only on your first turn, and may leave the target with no Defense.
    - With no health left you go down, unless your one **Valiant Surge** succeeds.
    - **Bravo**, on a post, gives its author +1 on their next attack.
    {"**"}Ki:** the Focus that a technique costs goes onto a pile, from which anyone may charge. A latecomer opens a new pile, and can never draw from the older ones.
    Missions and Squad battles add **Tactics**, which has its own page.

help_tactics_title = Tactics
help_tactics =
    Tactics is a house rule. It is on in missions and in a Squad battle.
    - A turn has one **quick action** beside its own: draw 1 or 2 Focus, **guard** an ally, or **mend** one.
    - A pile of 6 Ki is **brimming**. The next to attack seizes all of it, with +2 to hit and 2 more wounds. Think before you fill it for a foe.
    - A **stunt** can expose a foe, hinder one, aid an ally, or **rally** one who is down.
    - A hit with a **bind** hinders, one with a **drain** steals Focus, and a **sweep** attacks a whole side.
    - **Minions** act as one group and drop at a wound. A **boss** has more health and more turns.
    - Early hits deal few wounds. From round 5 everyone tires, and attacks land more often.

help_campaigns_title = Campaigns
help_campaigns =
    A campaign is one squad, mission after mission, in one book. **Next mission** begins the next with everyone in it.
    - As each begins you take an **advance**, and may write a **bond** with a squadmate. Call on it once a mission for +3 to a roll.
    - Time heals 2 lethal wounds between missions. Going down can leave a **scar**, which costs something and gives something.
    - A dying shinobi pulls through, unless their own player says otherwise.
    - The **Journal**, under **More** and **The table**, has people, places, loose ends and your private notes.
    - **Leave the mission** lets you sit one out or retire. Newcomers press **Join**.
help_missions_title = Missions
help_missions =
    A mission is one story for a squad of up to six: scenes, checks and battles, with wounds carried through.
    1. The bot runs one of its written missions. To be the GM, choose **Write my own mission** in the lobby, or **Be the GM** under Customise.
    2. At a **check**, choose an approach, describe it and roll. **My own way** is whatever else you can think of, and is harder. The squad passes if at least half succeed.
    3. Only the GM can allow a rest. Lethal wounds go home with you at the end.
    Behind **More**, the **GM's desk** sets scenes, asks for checks, starts battles, wounds, heals and ends the mission. **The table** has the squad's sheets, **Take over as GM** and **Leave the mission**.
