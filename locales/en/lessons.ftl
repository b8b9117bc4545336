### The words of the lessons, whose boards are in assets/lessons.json. The learner is always X.
###
### A lesson has a title and a `.gist`. Each of its exercises has a task and a `.text`; the headline
### `.solved` and the reply `.right` for a right move; and a reply for each kind of wrong one.
### In a reply, `grid-name` is the grid that the move sends to.
###
### So that the board keeps its size on a phone, a task or headline has at most 32 characters, and
### any other text 92. The Classic lessons are for a child of eight.

## Three in a row

lesson-classic = Three in a row
    .gist = How to play, and how to win
lesson-classic-1 = Put an X in any cell
    .text = You are X, and the other player is O. You take turns. Press any empty cell.
    .solved = That is your X
    .right = Now O takes a turn. The first to get three in a row wins.
lesson-classic-2 = Make three across
    .text = You have two in the top row. One more X wins.
    .solved = You win
    .right = Three in a row, from side to side.
    .wrong-1 = That is not three in a row. Fill the top row.
lesson-classic-3 = Make three going down
    .text = Three in a row can go from top to bottom too.
    .solved = You win again
    .right = Three in a row, straight down the middle.
    .wrong-1 = Not yet. Look under your two Xs.
lesson-classic-4 = Make three on a slant
    .text = They can also go from corner to corner. That is called a diagonal.
    .solved = You know how to win
    .right = Across, down or diagonal. If the board fills and nobody has three, it is a draw.
    .wrong-1 = Not yet. Follow your two Xs up to the corner.

## Stop a row

lesson-classic-block = Stop a row
    .gist = Block O before O wins
lesson-classic-block-1 = Stop O's row
    .text = O has two in a row. Put your X in the third cell. That is called a block.
    .solved = Blocked
    .right = Your X is in the way, so O cannot win there.
    .wrong-1 = O gets three in a row, and wins. Play there first.
lesson-classic-block-2 = Block again
    .text = Look across, down and from corner to corner. Where could O win?
    .solved = Well spotted
    .right = Diagonals are the easiest to miss.
    .wrong-1 = O finishes the diagonal, and wins.
lesson-classic-block-3 = Find the gap
    .text = Two Os do not have to touch. The empty cell can be between them.
    .solved = You filled the gap
    .right = Before each turn, check every line that has two Os.
    .wrong-1 = O fills the gap, and wins.
lesson-classic-block-4 = Win or block?
    .text = You both have two in a row, and it is your turn.
    .solved = Winning comes first
    .right = Always look for your own win. If there is none, look for a block.
    .wrong-1 = That is a block, but you can win right now.
    .wrong-2 = O fills the top row, and wins. You can win first.

## Forks in Classic

lesson-forks = Forks in Classic
    .gist = Two threats beat one block
lesson-forks-1 = Make two threats at once
    .text = A threat is two in a row with the third cell empty. Find an X that makes two.
    .solved = That is a fork
    .right = Two threats at once are a fork. O blocks one, and you win with the other.
    .wrong-1 = That is one threat, and O blocks it.
    .wrong-2 = That makes no threat. Look for a cell in line with both your Xs.
lesson-forks-2 = Block and fork at once
    .text = O is about to win. Sometimes a block makes two threats as well.
    .solved = A block and a fork
    .right = You can win in both dashed cells, and O can block only one.
    .wrong-1 = O finishes the diagonal, and wins.
lesson-forks-3 = Force a win
    .text = Make a threat now, so that O must block. Then you can fork.
    .solved = O cannot escape
    .right = O must block, and then you fork.
    .wrong-1 = O takes the centre, and you cannot win any more.

## Stop a fork

lesson-stop-a-fork = Stop a fork
    .gist = See it coming, and spoil it
lesson-stop-a-fork-1 = Spoil O's fork
    .text = An O in the dashed cell would make two threats. Get in the way of one.
    .solved = No fork for O
    .right = O needed the top row and the left side. You have spoilt that plan.
    .wrong-1 = O plays in the corner, and has two ways to win.
lesson-stop-a-fork-2 = Where would O fork?
    .text = Find the cell where two of O's lines cross. Then spoil that plan.
    .solved = You are safe
    .right = O wanted the bottom-left corner, but cannot win with it now.
    .wrong-1 = O plays in the corner, and has two ways to win.
lesson-stop-a-fork-3 = Stop O's fork
    .text = O has two corners to fork in. Make O block you instead, but not in a corner.
    .solved = O has no time to fork
    .right = O must block on an edge, and the game is a draw.
    .wrong-1 = O blocks in the corner, and that block is a fork.

## Corner or edge?

lesson-corners = Corner or edge?
    .gist = Why a corner beats an edge
lesson-corners-1 = Find the busiest cell
    .text = Eight lines can win the game. Which cell is in the most of them?
    .solved = The centre is in four
    .right = One line across, one down and both diagonals.
    .wrong-1 = A corner is in three lines. One cell is in more.
    .wrong-2 = That is an edge. It is in only two lines.
lesson-corners-2 = O has taken the centre
    .text = A corner is in three lines, and an edge is in two. Pick the better kind.
    .solved = A corner keeps you safe
    .right = If you stay careful, O cannot win from here.
    .wrong-1 = After an edge, O can force a fork and win. Try a corner.
lesson-corners-3 = Set a trap
    .text = Start where O has only one safe answer. It is not the centre.
    .solved = Only the centre saves O
    .right = O has eight cells to choose from, and seven of them lose.
    .wrong-1 = That is a good start too, but all four corners are safe for O.
    .wrong-2 = After an edge, O has four safe answers. Try a corner.

## Never lose

lesson-never-lose = Never lose
    .gist = Be safe on every turn
lesson-never-lose-1 = O starts in a corner
    .text = Only one cell is safe. Do you remember the busiest one?
    .solved = Take the centre if you can
    .right = If O has the centre already, take a corner.
    .wrong-1 = From there, O can force a fork and win. Try the cell in the most lines.
lesson-never-lose-2 = Watch for a fork
    .text = Here is a new game. O has no threat yet, but wants a fork.
    .solved = Safe again
    .right = Now you have two in a row, so O must block.
    .wrong-1 = O takes a corner, and has two ways to win.
lesson-never-lose-3 = Ask three questions
    .text = Can I win? Must I block? Can anyone make a fork? Ask them in that order.
    .solved = You had to block
    .right = O's block made two in a row as well, and you saw it.
    .wrong-1 = O gets three down the middle, and wins.
lesson-never-lose-4 = Finish the game
    .text = Two cells are left. Ask the same three questions.
    .solved = You did not lose
    .right = O fills the last cell, and it is a draw. Two careful players always draw.
    .wrong-1 = O fills the middle row, and wins.

## Ultimate in a minute

lesson-ultimate = Ultimate in a minute
    .gist = The rules, by playing
lesson-ultimate-1 = Play the dashed cell
    .text = The board is nine small grids. You are X: start at the top-right of the centre one.
    .solved = You send O to a grid
    .right = You played a top-right cell, so O must play in the top-right grid.
    .wrong-1 = A game may start anywhere. This time, play the dashed cell.
lesson-ultimate-2 = Play where O sent you
    .text = O played a bottom-left cell, so you must play in the bottom-left grid.
    .solved = Every move sends
    .right = Your cell sends O to the { grid-name }.
lesson-ultimate-3 = Send O to the bottom-right grid
    .text = The cell you pick is the grid O gets.
    .solved = Cell and grid match
    .right = A bottom-right cell sends O to the bottom-right grid.
    .wrong-1 = That cell sends O to the { grid-name }. Pick the one in the matching corner.
lesson-ultimate-4 = Win the centre grid
    .text = Three in a row win a grid.
    .solved = The grid is yours
    .right = A won or full grid is closed: nobody plays there again.
    .wrong-1 = That makes no row. Finish your diagonal.
lesson-ultimate-5 = Free move: win the top grid
    .text = O sent you to a closed grid, so you may play in any open one.
    .solved = Two grids in a row
    .right = You have the centre grid and the top grid.
    .wrong-1 = You may play there, but one mark wins the top grid.
lesson-ultimate-6 = Win the game
    .text = A few moves later. Three grids in a row win.
    .solved = You win
    .right = Those are the rules. A game with no three grids in a row is drawn.
    .wrong-1 = That leaves the bottom grid open. Finish its middle row.

## Nested

lesson-nested = Nested
    .gist = Play in any grid
lesson-nested-1 = Win the game
    .text = Play in any open grid. Three in a row win it, and three grids in a row win the game.
    .solved = You win
    .right = Nested has no draws: if nobody gets three grids in a row, the last move wins.
    .wrong-1 = You may play there, but one mark wins the bottom-left grid.
lesson-nested-2 = Take the centre grid
    .text = A grid that fills with no row goes to whoever filled it.
    .solved = The last mark takes it
    .right = So take care before you leave a grid with one empty cell.
    .wrong-1 = O fills the centre grid and wins.
lesson-nested-3 = Make a safe move
    .text = The centre grid decides the game, and whoever plays there first loses it.
    .solved = O has no safe move
    .right = O must play in the centre grid, and you fill it.
    .wrong-1 = O fills the centre grid and wins.
lesson-nested-4 = Keep the last safe move
    .text = Count the moves outside the centre grid before you take anything.
    .solved = O runs out first
    .right = Two safe moves are left: one for O, and the last for you.
    .wrong-1 = O makes the last safe move, and you must open the centre grid.
    .wrong-2 = O fills the centre grid and wins.

## Reading hints

lesson-hints = Reading hints
    .gist = What W, D, L and % mean
lesson-hints-1 = Play a fastest win
    .text = W3 is a proven win in 3 marks, counting both players'.
    .solved = A ring marks the best
    .right = Your mark, then one by O, then yours wins.
    .wrong-1 = That wins too, but a smaller number is faster.
    .wrong-2 = D is a proven draw. Look for a W.
lesson-hints-2 = Avoid the loss
    .text = D is a proven draw, and L a proven loss.
    .solved = A proof is never wrong
    .right = With best play from here, it is a draw.
    .wrong-1 = L4 loses in 4 marks, starting with this one.
lesson-hints-3 = Play the best estimate
    .text = A percentage is no proof. It is your expected score, with a draw as half.
    .solved = Estimates become proofs
    .right = That happens as the board fills. In a game, Why? explains any hint.
    .wrong-1 = Another cell scores more. The best has a ring.

## Most grids

lesson-grid-count = Most grids
    .gist = Ultimate with fewer draws
lesson-grid-count-1 = Win on grids
    .text = Under this rule, if nobody gets three grids in a row, more grids wins.
    .solved = You win, 5 to 4
    .right = Even a grid on no line counts.
    .wrong-1 = O fills the grid, so nobody gets it: 4 each, a draw.
lesson-grid-count-2 = Keep your lead
    .text = You lead 4 to 3. A full grid with no row counts for nobody.
    .solved = O cannot catch up
    .right = The last grid goes to nobody, and you win 4 to 3.
    .wrong-1 = O takes the last grid: 4 each, a draw.

## The first moves

lesson-opening = The first moves
    .gist = What the opening book shows
lesson-opening-1 = Find the best first move
    .text = The book holds the computer's long searches of the first moves. Which one does it like most?
    .solved = The middle of the middle
    .right = You have the best cell of the best grid. The book rates no first move higher.
    .wrong-1 = The book rates another move higher. Try the very middle of the board.
lesson-opening-2 = Keep O in the top-left grid
    .text = O sent you to the top-left grid. Choose the cell that makes O play there too.
    .solved = O stays in the corner
    .right = This is the book's best move: you are first in this grid, and O reaches no new one.
    .wrong-1 = That sends O to the { grid-name }. Choose the top-left cell.
lesson-opening-3 = Avoid the one poor move
    .text = Eight of these nine moves are nearly as good as each other. Think where each one sends O.
    .solved = The centre can wait
    .right = O is kept out of the centre grid. Four rows of the big board pass through it.
    .wrong-1 = That sends O to the centre grid for a second mark. The book rates this move lowest.

## Look before you send

lesson-gives-grid = Look before you send
    .gist = Give no grid away
lesson-gives-grid-1 = Send O somewhere safe
    .text = Before each move, look at the grid that it gives O.
    .solved = Nothing there for O
    .right = One mark cannot take the bottom-right grid.
    .wrong-1 = O is sent to the { grid-name }, and takes it.
lesson-gives-grid-2 = Don't lose the game
    .text = O has two grids in a row. Is your grid worth taking now?
    .solved = The grid can wait
    .right = O is sent to the { grid-name }, where nothing wins.
    .wrong-1 = You take the grid, but send O to the top-right grid, and O wins.

## Free moves

lesson-free-move = Free moves
    .gist = Keep O out of closed grids
lesson-free-move-1 = Keep O out of the top-right
    .text = O needs one mark there. A free move would get it too.
    .solved = O stays out
    .right = Only the centre grid was safe to give.
    .wrong-1 = That points at a closed grid. O plays anywhere, and wins.
    .wrong-2 = That sends O straight there, and O wins.
lesson-free-move-2 = Take the left-hand grid safely
    .text = Two cells take it. A grid closes as soon as it is won.
    .solved = A grid, and no free move
    .right = O must play in the centre grid.
    .wrong-1 = That points at the grid you just closed. O plays anywhere, and wins.
    .wrong-2 = That gives no free move, but takes no grid.

## Lines of grids

lesson-line-of-grids = Lines of grids
    .gist = Take the grids that count
lesson-line-of-grids-1 = Take the better grid
    .text = Two grids are there to take. Which makes a line with yours?
    .solved = Two of the left-hand column
    .right = Now the bottom-left grid would win the game.
    .wrong-1 = That grid shares no line with yours.
    .wrong-2 = That takes no grid.
lesson-line-of-grids-2 = Win the game
    .text = On a free move, look first at the grid that ends your line.
    .solved = You win
    .right = Three grids in the left-hand column.
    .wrong-1 = That takes a grid, but not the one that wins.
    .wrong-2 = That takes no grid. Look down the left-hand column.

## Blocking

lesson-block = Blocking
    .gist = Cut O's line in time
lesson-block-1 = Stop O's winning mark
    .text = O needs this grid for the top row. You may not be sent here again.
    .solved = Blocked
    .right = O now has no mark that takes the top-right grid.
    .wrong-1 = That gives O a free move, and O wins.
    .wrong-2 = That keeps O in this grid, and O wins.
lesson-block-2 = End O's line for good
    .text = A grid that you win is one that O never can.
    .solved = The top row is dead
    .right = O can never complete it now.
    .wrong-1 = That takes the wrong grid, and O wins.
    .wrong-2 = That blocks one threat, but leaves the grid open.
    .wrong-3 = That leaves the top-right grid open.

## Double threats

lesson-double-threat = Double threats
    .gist = More than O can stop
lesson-double-threat-1 = Threaten this grid twice
    .text = The centre grid wins the game. Leave two cells that take it.
    .solved = One block is not enough
    .right = From now on O dare not send you here.
    .wrong-1 = That is one threat, which one mark can block.
    .wrong-2 = That threatens nothing.
lesson-double-threat-2 = Make two winning grids
    .text = One grid lies on two of your lines.
    .solved = O has nowhere to send you
    .right = The bottom grid and the bottom-right grid both win, and O must pick one.
    .wrong-1 = That makes only one winning grid.
    .wrong-2 = That takes no grid. Where do your two lines cross?

## The squeeze

lesson-squeeze = The squeeze
    .gist = Leave O only bad cells
lesson-squeeze-1 = Force a free move
    .text = Send O to a grid whose empty cells all point at closed grids.
    .solved = Any reply frees you
    .right = Then you can take the left-hand grid.
    .wrong-1 = In the { grid-name }, O has a cell that gives you no free move.
lesson-squeeze-2 = Win a grid by force
    .text = Send O where every cell gives you a grid to take.
    .solved = O must give one up
    .right = O can send you only to the top grid or the left-hand grid.
    .wrong-1 = From the { grid-name }, O sends you where there is nothing to take.

## The trap

lesson-trap = The trap
    .gist = Make O send you to the win
lesson-trap-1 = Win in two moves
    .text = You need one mark in the top-right grid. Make O send you there.
    .solved = O is trapped
    .right = O must send you to the top-right grid, or give you a free move.
    .wrong-1 = From the { grid-name }, O sends you where nothing wins.
lesson-trap-2 = Win in three moves
    .text = The right-hand grid is a trap, but you cannot send O there yet.
    .solved = O has one cell
    .right = It sends you to the bottom-left grid.
    .wrong-1 = From the { grid-name }, O holds out for longer.
lesson-trap-3 = Spring the trap
    .text = Now you can send O there.
    .solved = O is trapped
    .right = Either cell lets you take the top-right grid and win.
    .wrong-1 = From the { grid-name }, O sends you where nothing wins.

## The sacrifice

lesson-sacrifice = The sacrifice
    .gist = Give a grid to get the game
lesson-sacrifice-1 = Give a grid away, and win
    .text = A cell that takes a grid still sends you somewhere.
    .solved = O takes a grid, and loses
    .right = That cell sends you to the bottom-right grid, where you win.
    .wrong-1 = That gives nothing away, and O sends you elsewhere.
lesson-sacrifice-2 = Trade a grid for a better one
    .text = You need the centre grid and the bottom-right grid.
    .solved = O must take the right-hand grid
    .right = That sends you to the centre grid.
    .wrong-1 = That gives nothing away, and O sends you elsewhere.
lesson-sacrifice-3 = Collect your grid
    .text = O has the right-hand grid, which is on none of your lines.
    .solved = The trade paid
    .right = You have the centre grid, and either reply lets you win.
    .wrong-1 = That takes no grid. Finish your row.
