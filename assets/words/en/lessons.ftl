# The lessons. The player is always Blue, at the bottom, and is spoken to as a friend: a child
# should follow every sentence. A step has a task, a tip (-tip) that shows after a wrong try, and
# what there is to learn from it (-done). "Step" is one move of a token. Keep the numbers as
# digits: they are counted on the board. "out" is typed as it is in every language.

## Moving

lesson-moving = Moving
lesson-moving-about = Step by step to the far side
moving-1 = You are Blue. Be the first to reach the far side of the board, and you win. Drag your token one space up.
moving-1-tip = Tokens move one space: up, down, left or right. You can also use the arrow keys, and then Enter.
moving-1-done = That is a turn: one step. After each of your turns, Red gets one.
moving-2 = Walls are in your way, and you cannot climb them. Which way round is shorter? Take the first step.
moving-2-tip = Count the spaces to each end of the walls.
moving-2-done = The left end is nearer. Always look at both ends of a wall before you set off.
moving-3 = Oh no, a dead end! Find the way out, and take its first step.
moving-3-tip = Three sides are closed. You may step backward.
moving-3-done = Sometimes the quickest way forward begins with a step back.
moving-4 = Your first race! You and Red each need 5 steps, and you go first. Waste none, and reach the top row.
moving-4-tip = Head for the right end of the long wall, and then go straight up.
moving-4-done = You won your first race. Every step counts!

## Jumping

lesson-jumping = Jumping
lesson-jumping-about = Two spaces for the price of one
jumping-1 = Red is right in front of you. Jump over it!
jumping-1-tip = Drag your token to the space behind Red.
jumping-1-done = A jump takes you 2 steps in one turn. Red stays where it is: nobody is ever captured.
jumping-2 = This time there is a wall behind Red. Then you may land beside Red instead. Choose the better side.
jumping-2-tip = From one side of Red you can go straight up. On the other, the wall is still in your way.
jumping-2-done = You turned the corner and got past the wall, all in one jump.
jumping-3 = You need 5 steps and Red only 4. But Red has to come past you. Win the race!
jumping-3-tip = Walk toward Red. When it stands next to you, jump.
jumping-3-done = One jump turned the race round. Keep an eye out whenever the tokens come close.

## Walls

lesson-walls = Walls
lesson-walls-about = Make the other route longer
walls-1 = Instead of moving, you may place a wall. Red is heading down. Drag your wall into a groove in its way.
walls-1-tip = Lay it across Red's column, anywhere below Red. On the keyboard, W takes a wall, R turns it and Enter places it.
walls-1-done = Now Red has to walk round. A wall stays for the whole game, and stops you too.
walls-2 = One wall is easy to walk round, but walls that touch are not. Place one that costs Red at least 2 steps.
walls-2-tip = Red wants to go round the left end. Build onto that end.
walls-2-done = Walls are strongest when they join other walls, or the rim of the board.
walls-3 = Could you lock Red in for good? Go on, try to put a lid on its box.
walls-3-tip = The box is open at the top, two spaces above its floor.
walls-3-done = The game refuses that wall. Every player must always keep a route to their goal. You can make it long, but never close it.
walls-4 = Red needs 3 steps and you need 4, so running is not enough. You have one wall. Use it well, and win.
walls-4-tip = Red wants to slip round the right end of its wall. Make that way longer.
walls-4-done = A wall takes your turn, so a good one costs Red more than one step.

## Entering and leaving

lesson-edges = Entering and leaving
lesson-edges-about = The Edge rules, which new games begin with
edges-1 = So far you have played by the Classic rules. In Edge, your token starts outside, and may enter anywhere on the bottom row. Enter where the way up is clear.
edges-1-tip = Follow each column upward. Only one has no wall across it.
edges-1-done = You may choose your column, so look at the walls before you enter.
edges-2 = In Edge, the top row is not the finish: you must step off the board. Do it now, before Red does!
edges-2-tip = Drag your token up, over the edge of the board. Or type out, and press Enter.
edges-2-done = Entering and leaving each take a turn. Remember them when you count.
edges-3 = In Edge you may jump to any free side of a token, wall or no wall. You may even jump off the board. Win in one move!
edges-3-tip = Jump straight over Red, and over the edge.
edges-3-done = A token on your last row is a springboard. So take care when you enter in front of someone.
edges-4 = Now all together: enter, cross the board, and leave before Red does.
edges-4-tip = One column is clear from the bottom to the top. Enter there.
edges-4-done = You know both rule sets now. The other lessons use Edge, and their ideas work in Classic too.

## Counting the race

lesson-race = Counting the race
lesson-race-about = Know who is ahead
race-1 = Good players count before they move. How many steps do you need to win? Count the step off the board too.
race-1-tip = Go round the left end of the long wall, touching each space as you count.
race-1-done = You need 6 steps. That number is your distance.
race-2 = Now count for Red, who leaves at the bottom. How many steps does Red need?
race-2-tip = Red goes round the right end of its wall. Remember the step off the board.
race-2-done = Red needs 4 steps and you need 6, so Red is ahead. Running would lose this race.
race-3 = Count both routes. It is your turn, and nobody has a wall. Who wins the race?
race-3-tip = When the counts are equal, think about who takes the first step.
race-3-done = Both need 5 steps, and a tie goes to the player whose turn it is. Ahead? Run. Behind? You need a wall.
race-4 = Count first. Can you simply run, or do you need your wall? Then win.
race-4-tip = You need 5 steps and Red needs 4. Close the gap that Red is heading for.
race-4-done = Count before every move, and you will always know whether to run or to build.

## Strong walls

lesson-strong = Strong walls
lesson-strong-about = Hurt their route, and spare yours
strong-1 = The best walls send a token backward. Find one that costs Red 4 steps. Hold a wall over a groove to see what it would do.
strong-1-tip = Stand the wall upright on the long one, to the right of Red.
strong-1-done = Red must go back up and over. An upright wall often hurts more than a flat one.
strong-2 = Careful: you and Red want the same gap. Cost Red 3 steps, without making your own route any longer.
strong-2-tip = Leave the gap open for yourself. Just keep Red away from it.
strong-2-done = Before you place a wall, count what it costs Red, and then what it costs you.
strong-3 = You need 7 steps and Red needs 5. Only one wall wins. Find it, and then run.
strong-3-tip = Closing the gap hurts you more than Red. Put an upright wall between Red and the gap.
strong-3-done = One well-placed wall was worth the whole game.

## Saving walls

lesson-saving = Saving walls
lesson-saving-about = The same wall, at a better moment
saving-1 = Walls never come back, so do not spend one that you do not need. You need 4 steps and Red needs 6. Keep your wall, and get on.
saving-1-tip = You are ahead, so simply step forward.
saving-1-done = A wall in your hand can go anywhere later. A wall on the board cannot.
saving-2 = Red has walked into a corridor, and you could close its far end. But you are far behind. Is now the moment? Make a winning move.
saving-2-tip = The deeper Red goes, the further it must walk back. Take a step, and wait.
saving-2-done = Patience! Closing it now would cost Red only 4 steps, which is too few. Let Red walk on.
saving-3 = Red has walked all the way down, and is about to get out. Now!
saving-3-tip = Close the bottom of the corridor, just below Red.
saving-3-done = The very same wall now costs Red 10 steps. Waiting made it strong.
saving-4 = Now do it by yourself. Run while you can, place your wall at the right moment, and win.
saving-4-tip = Walk on until Red is deep in the corridor. Close it before Red gets out.
saving-4-done = Whoever still has a wall at the end is in charge of the game.

## A wall behind you

lesson-behind = A wall behind you
lesson-behind-about = Make sure that nobody sends you back
behind-1 = This time you walked into a corridor. You were 3 steps from winning, and Red shut the door. How many steps do you need now?
behind-1-tip = Go back down, round the bottom of the corridor, and all the way up again.
behind-1-done = From 3 steps to 11! Let us turn back time, and stop that.
behind-2 = Red is about to place the marked wall. But no wall may lock a player in. Place yours so that the door ahead is your only way out.
behind-2-tip = Close the corridor behind your own token.
behind-2-done = Red's wall would now lock you in, so it is not allowed. You never wanted to go back anyway!
behind-3 = You are nearly there, but Red has a wall too. Make yourself safe first, and then win.
behind-3-tip = Red could close the top of the corridor. Close it behind you first.
behind-3-done = Your wall kept you safe and sent Red the long way round. The best walls do two jobs.

## Keeping one route

lesson-route = Keeping one route
lesson-route-about = Close your own long way round
route-1 = You have a short route on the right, and a long one on the left. Red's marked wall would close the short one. Close the long one first!
route-1-tip = The long route runs up the narrow lane at the left rim. Block the way into it.
route-1-done = Now you have only one route, so nobody may close it. One short route is safer than two.
route-2 = See how it feels from the other side. Red has closed its own long route. Try to close the gap that it is heading for.
route-2-tip = The gap is at the right end of the long wall, below Red.
route-2-done = Refused! If your opponent has two routes, close the short one before they close the long one.
route-3 = You lead, but Red has a wall, and you have two routes. Find the long one, deal with it, and win.
route-3-tip = The long route runs up the lane at the right rim. Close the bottom of that lane.
route-3-done = That wall was far from your token, and still it won the game. Look at the whole board.

## Taking the groove

lesson-groove = Taking the groove
lesson-groove-about = Leave no room for their best wall
groove-1 = Red would love to place the marked wall. But walls may not cross. Take its place away with a wall of your own.
groove-1-tip = Put an upright wall through the middle of the marked one.
groove-1-done = Red's wall no longer fits, and you can walk straight past yours.
groove-2 = Here there is no room to cross the marked wall. But walls may not overlap either. Spoil it, and keep your way open.
groove-2-tip = Lay your wall in the same groove, one space further to the left.
groove-2-done = Half of the place is taken, and that is enough.
groove-3 = Nothing is marked this time. Which wall of Red's would hurt you most? Spoil it, and win.
groove-3-tip = Red wants to close the gap at the top left. Stand a wall in the middle of that gap.
groove-3-done = Before each move, ask yourself: where would I put a wall, if I were my opponent?

## Using their token

lesson-token = Using their token
lesson-token-about = Take jumps, and give none
token-1 = Red can jump over you, too! Take a step along a shortest route, without giving Red a jump.
token-1-tip = You must go round the left end of the top wall sooner or later. Take that sideways step now.
token-1-done = Whoever steps next to the other token gives the jump away. Spare sideways steps let you wait.
token-2 = You are a step behind, so you need a jump. Set a trap: stand where Red's next step brings it next to you.
token-2-tip = Red is heading straight down. Stand beside the space that it wants next.
token-2-done = If Red walks on, you jump over it and round the corner. If it steps aside, it loses time.
token-3 = You need 6 steps and Red needs 5, and there are no walls left. Let Red's token carry you to the win.
token-3-tip = Step up, wait for Red to come next to you, and jump to the space above it.
token-3-done = The other token is more than an obstacle. It can be a stepping stone.

## Playing with four

lesson-four = Playing with four
lesson-four-about = Watch everyone, and stop the leader
four-1 = With four players, Red heads right, Green heads down and Yellow heads left. It is your turn. If everyone just runs, who wins?
four-1-tip = Count the steps of each token to the edge of its own colour.
four-1-done = Red needs only 3 steps. Spend your walls on the leader: slowing anyone else just helps the leader.
four-2 = With so many rivals, walls are scarce. Find one wall that slows two of them at once.
four-2-tip = Red and Yellow run along the same row. Stand a wall between them.
four-2-done = Two for the price of one! Still, every wall takes a turn, while three rivals run on.
four-3 = You need 3 steps, but somebody is quicker. Find out who, stop them for long enough, and win.
four-3-tip = Yellow needs only 2 steps. Use the rim to make your wall hard to walk round.
four-3-done = You beat three at once, and finished the last lesson. Now try the puzzles, or a real game!
