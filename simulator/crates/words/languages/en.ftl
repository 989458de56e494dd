### English. The format is Fluent: https://projectfluent.org
###
### Change what follows an equals sign. A { $name } is filled in by the program: move it where you
### like, but keep it. CAPITALISED() and UNCAPITALISED() change the case of its first letter.
### Then check the file with: cargo test -p backtrail-words -p backtrail-ui

## Everywhere

language-name = English
home = Home
menu-test = Test yourself
menu-jump = Jump
menu-take-away = Take away
menu-display = Display
sudoku = Sudoku
handheld = Handheld
your-turn = Your turn
pause = Pause
step-of = Step { $step } of { $steps }
full-screen = Full screen
close = Close
erase = Erase
list-and = { $most } and { $last }
list-or = { $most } or { $last }
thousands = { $high },{ $low }
power-of-ten = { $whole }.{ $tenths }×10{ $exponent }
back-to-game-short = ← Game
back-to-game = Back to the game
copy-link = Copy link
notice-dismiss = Close: { $notice }
page-needs-script = Backtrail needs JavaScript. Switch it on, or open this file in a web browser.
page-too-old = This browser cannot run Backtrail. It needs WebAssembly, and Chrome 97, Firefox 113, Safari 16.4 or later.
page-failed = Backtrail has stopped because of an error. Reload the page to go on from your saved game.

## The start screen

start-motto = Try. Get stuck. Go back. Try again.
start-lesson = Lesson
start-lesson-about = See how a computer solves a puzzle, one step at a time.
start-sudoku-about = Play a game. Hints help when you are stuck.
start-sudoku-continue = Go on with your game.
start-handheld-about = Play with the buttons of the pocket console.
start-download = Download game
start-load = Load game
start-may-be-erased = Your game is kept in this browser, which may erase it: Safari does after a week without a visit.

## Questions and notices

bad-address = That link does not work: { $fault }.
ask-replace-game = You have a Sudoku in progress. Give it up, and play the new one?
ask-replace-by-link = You have a Sudoku in progress. Give it up, and play the one in the link?
ask-replace-save = Replace your game and your best times with those in this file?
ask-keep = Keep mine
ask-replace = Replace
ask-copy = This browser does not let the page copy. Copy it from here.
ask-paste = Paste your puzzle, or a link to one, here.
notice-wrong-size = That file is not a saved game, which has exactly 1,024 bytes. Your game is as it was.
notice-wrong-header = That file is damaged, or is not from Backtrail. Your game is as it was.
notice-loaded = The game is loaded.
notice-too-long = That text is too long. The limit is { $most } bytes.
notice-unplayable = The console gave up checking that puzzle. Your game is as it was.
notice-empty-save = That file holds no game and no best times. Your game is as it was.
notice-newer-save = That file comes from a newer Backtrail, which this one cannot open. Your game is as it was.
notice-needs-core = The large Sudoku needs the desktop core. With --firmware, play it on the handheld.
notice-storage-denied = This browser does not let the page keep your game. To keep it, go Home and choose Download game.
notice-storage-full = This browser has no room left for your game. To keep it, go Home and choose Download game.
notice-other-tab-saved = Another tab has saved a different game, so this one is not being kept. To keep it, go Home and choose Download game.
notice-set-aside = The saved game was damaged. It has been put aside, and you start afresh.
notice-two-tabs = Backtrail is open in another tab too. They share one game.
notice-game-from-other-tab = Your game went on in another tab, and is now up to date here.
notice-copied = Copied.
notice-no-full-screen = This browser has no full screen.
notice-inside-an-app = If nothing happens, open this page in a browser. A chat app cannot print or download.
notice-full-screen-failed = No full screen: { $cause }
notice-file-saved = Saved { $file }
notice-file-not-read = Cannot read { $file }: { $cause }
notice-file-not-saved = Not saved: { $cause }
notice-not-saving = Not saving: { $cause }
notice-damaged-save = Damaged save kept as { $file }
notice-no-display = No display found, so playing in the terminal

## What is wrong with a link or an option. Each goes into a longer sentence

address-too-long = it is longer than { $most } characters
address-unknown = there is nothing called { $name }
address-puzzle-or-seed = a Sudoku has either a puzzle, or a level and a seed
option-not-a-number = { $option } must be a number from { $least } to { $most }, not { $value }
option-not-a-choice = { $option } must be one of { $known }, not { $value }
option-empty = { $option } is empty
option-twice = { $option } is given twice
option-unknown = { $name } has no option { $option }
option-unknown-problem = the problem must be one of { $known }, not { $value }
option-unsuited = { $strategy } does not suit { $problem }, whose levels must be filled in order
option-bad-choices = { $option } must be choices without a conflict, not { $value }
option-nothing-left = given leaves nothing to search for
option-fixed-order = this problem's values cannot be given another order

## What is wrong with a Sudoku. Each goes into a longer sentence

puzzle-not-found = { $text } is no Sudoku of 81 cells
puzzle-no-solution = that Sudoku has no solution
puzzle-repeats = that Sudoku has no solution, since it repeats the { $digit } of row { $row }, column { $column }
puzzle-several-solutions = that Sudoku has more than one solution
puzzle-full = that Sudoku has no blank to fill

## The reader of puzzles. The $cause of broken JSON or XML is in English

reader-line = line { $line }: { $cause }
reader-advice = write a puzzle as one line of 81 cells (53..7....6..195 and so on) or as nine rows of nine (53..7....), with a dot for each blank
reader-no-puzzle = no puzzle found; { $advice }
reader-unknown-layout = this layout is not read; { $advice }
reader-cell-count = a Sudoku has 81 cells, not { $count }
reader-row-width = a row has 9 cells, not { $count }
reader-row-count = a Sudoku has 9 rows, not { $count }
reader-run-together = cannot divide a run of { $count } rows into grids; put a title before each
reader-ambiguous-rows = cannot tell which empty lines are rows; write 0 in them, or try --layout grids
reader-symbol = { $symbol } is neither a digit nor a blank (0 . _ * x - ?)
reader-several-on-a-line = several puzzles share the line; part them, or head the right column "puzzle"
reader-rounded = a spreadsheet has rounded the puzzle to a number; import its column as text
reader-missing = the record has lost its puzzle
reader-pencil-marks = pencil marks or candidates do not show the givens; export those as 81 cells
reader-solo-id = a Solo game ID is not read; choose Copy in Solo, and paste the grid
reader-not-text = line { $line }: it is not text; save a workbook as CSV, and other files as UTF-8
reader-too-long = line { $line } is longer than 1 MB, or begins such a value
reader-broken-json = line { $line }: { $cause }; try --layout text
reader-unclosed = it ends before its closing tag or bracket

## The lesson: kinds of step

event-ready = Ready
event-place = Place
event-conflict = Conflict
event-backtrack = Backtrack
event-solution = Solution
event-the-end = The end
event-stopped = Stopped

## The lesson: a step in a sentence. $choice is such as "Row 2, column 3", and $level such as "Row 2"

step-given-kept = Your choices stay, and the search fills in the rest.
kept-choices = These choices are kept: { $choices }.
kept-many-choices = Choices that are kept: { $count }.
step-safe = { $choice }: no conflict, so it stays.
step-untested = { $choice }: brute force keeps it without a test.
step-conflict = { $choice }: { $reason }.
step-whole-vector = The whole vector is tested. { $reason }
step-leaves-no-choice = { $choice }: safe itself, but { UNCAPITALISED($level) } would have no choice left.
step-rules-out =
    { $count ->
        [one] That rules out { $amount } vector.
       *[other] That rules out { $amount } vectors.
    }
step-backtrack = { $level } has no choice left, so this is undone: { UNCAPITALISED($choice) }.
step-solution = Solution { $number } is x = { $x }.
step-exhausted = Nothing is left to try. Solutions: { $solutions }. Tries: { $tries }.
step-no-solution = There is no solution, and the search has proved it. Tries: { $tries }.
step-no-solution-with-given = No solution keeps your choices, and the search has proved it. Tries: { $tries }.
step-stopped = Stopped at solution { $solutions }, as set. There may be more. Tries so far: { $tries }.

## The lesson: tabs and buttons

lesson-title = { $problem }, { UNCAPITALISED($strategy) }
lesson-board = Board
lesson-tree = Tree
lesson-code = Code
lesson-solutions = Solutions
lesson-compare = Compare
lesson-set-up = Set up: { $title }
lesson-set-up-key = Set up (Esc)
lesson-searching = Searching…
lesson-back = Back
lesson-step = Step
lesson-run = Run
lesson-go-on = Go on
lesson-start-again = Start again
lesson-predict = Predict
lesson-stop-predicting = Stop predicting
lesson-more = More
lesson-take-back = Take back
lesson-finish = Finish from here
lesson-watch = Watch
lesson-position = Position in the search
lesson-slower = Slower
lesson-faster = Faster
lesson-delay = { $milliseconds } ms a step
lesson-turbo = Turbo
lesson-to-backtrack = To next backtrack
lesson-to-solution = To next solution
lesson-check = Check an answer
lesson-print = Print worksheet
lesson-download = Download worksheet
lesson-save = Save worksheet
lesson-answers = The worksheet’s answers

## The lesson: the set-up

set-up-problem = Problem
set-up-title = Set up
set-up-strategy = Strategy
set-up-size = Size and solutions
set-up-all = All solutions
set-up-first = Stop at solution { $number }
set-up-less = Less: { $knob }
set-up-more = More: { $knob }
set-up-in-order = The grey ones need levels that can be filled in any order.
set-up-done = Done
strategy-brute-force = Brute force
strategy-backtracking = Backtracking
strategy-forward-checking = Forward checking
strategy-fewest-first = Fewest first
strategy-brute-force-about = Tests only whole vectors.
strategy-backtracking-about = Tests each choice as it is made.
strategy-forward-checking-about = Also refuses a choice that leaves another level with none.
strategy-fewest-first-about = Also fills next the level with the fewest choices left.

## The lesson: panels

counter-tries = Tries
counter-backtracks = Backtracks
counter-solutions = Solutions
stack-title = Stack
stack-left = { $count } left
tree-path = path
tree-tried = tried
tree-pruned = pruned
tree-waiting = waiting
tree-solved = solution
tree-folded = tries below
tree-thousands = { $count }k
tree-millions = { $count }M
tree-pane = The search tree. Plus and minus zoom it, and I, J, K and L move it.
tree-part = A long search unfolds in parts. These are steps { $first } to { $last }.
tree-whole = Whole tree
tree-follow = Follow
tree-fold = Fold
tree-zoom-in = Zoom in
tree-zoom-out = Zoom out
tree-left = Look left
tree-right = Look right
tree-up = Look up
tree-down = Look down
tree-too-large = This tree is too large to save: the limit is { $most } tries, and { $megabytes } MB. Stop at an earlier solution, or make the problem smaller.
lesson-both = Both
lesson-save-tree = Save tree (SVG)
lesson-save-step = Save step (PNG)
solutions-earlier = Earlier solutions
solutions-later = Later solutions
find-open = Find
find-field = A solution's number, or its values
find-ask = Type a solution's number, or its values with spaces between.
find-go = Go there
find-no-such = No solution has that number. Solutions: { $count }.
find-no-such-yet = No solution has that number in the first { $steps } steps. Solutions so far: { $count }.
find-not-reached = But this search does not come to it.
find-later = But it is not found in the first { $steps } steps.
compare-open-tries = Not ruled out
compare-placements = Placements
compare-bars = A bar counts the tries that were not ruled out beforehand.
compare-beyond = ({ $times } times this bar)
compare-entry = { $strategy }: { $tries }. Not ruled out: { $open }. Placements: { $placements }.
compare-covered = Vectors settled by this step: { $covered } of { $all }
solutions-none-yet = None so far
solutions-entry = Solution { $number }: { $x }
solutions-best = ★ The best
solutions-best-so-far = ★ The best of these
compare-for-all = The work to find every solution. Tap one to watch it.
compare-for-all-kept = The work to find every solution that keeps your choices.
compare-for-first = The work up to solution { $number }. Tap one to watch it.
compare-for-first-kept = The work up to solution { $number }, with your choices kept.
compare-more-than = more than { $tries }

## The lesson: the code, and its comments

code-yes = yes
code-no = no
code-passes-over = k passes over the levels that you have filled.
code-not-yet = not yet
code-loop = Pseudocode, loop
code-pseudocode = Pseudocode
code-field = The whole program
code-recursion = Pseudocode, recursive
code-choose = Code: { $syntax }. Change, copy or download it
code-copy = Copy
code-download = Download
code-only-at-the-end = Brute force asks valid(k) of every level, but only when x is whole.
code-also-ahead = valid(k) is also false if an empty level is left with no safe choice.
code-reordered = The next k is the level with the fewest.
code-is-plain = This program is backtracking from the start, and only that search marks its lines.
code-if = if { $condition }
code-keywords = if else while for to down each some return output and or not true false
code-else = else
code-while = while k > 0
code-for = for { $name } ← { $first } to { $last }
code-for-down = for { $name } ← { $first } down to { $last }
code-for-each-value = for x[k] ← each value
code-for-filled = for each filled i ≠ k
code-for-some-i = { $condition } for some i < k
code-next-value = x[k] ← its next value
code-none-left = none is left
code-return = return { $value }
code-output = output x
code-true = true
code-false = false
code-and = and
code-or = or
code-not = not
code-valid = May the search go on with x[k]?
code-total = { $total }, over positions 1 to k
code-first = how many solutions to print
code-from-one = Lists count from 1, so item 0 is not used.
code-words = how each value is printed
code-walk = { $name }[k] is where move k leads
code-best = the best solution so far
code-returned = back({ $k }) has no value left, and returns
code-accepted = no rule refuses x[{ $k }]
code-refusals = A try is refused for any of these: { $rules }.

## The lesson: Predict, Your turn and Check an answer

predict-question = What happens next?
predict-no-question = Nothing to guess here.
predict-right = ✓ Right!
predict-wrong = ✗ Not “{ $guess }”.
predict-score = Right: { $right } of { $asked }.
turn-tap = Tap the picture to choose.
turn-next = Next: { $level }.
turn-fine = { $choice }: no conflict.
turn-take-back = Take it back, or try another.
turn-stuck = { $level } has no safe choice now. Take something back.
turn-solved = You have found a solution: x = { $x }.
check-ask = Tap or type the { $count } values of your answer.
check-field = Your answer
check-solution = { $x } is a solution.
check-reordered = { $x } is a solution, since order does not matter. Backtracking writes it as { $sorted }.
check-all = All { $count } answers are solutions.
check-clash = { $x } is not a solution. { $reason }
check-too-short = No conflict so far, but the answer has { $given } of the { $needed } numbers.
check-too-long = The answer has { $given } numbers, but “{ $title }” needs { $needed }.
check-unreadable = That cannot be read: { $fault }. { $meaning }

## The worksheet

worksheet-answers = Answers
worksheet-name = Name: ______________________________
worksheet-table = 1. Go on with the search, a step on each line.
worksheet-steps = Each step is one of: { $kinds }. A backtrack names the choice that is taken back. A solution has a line of its own, after the last placement.
worksheet-draw = 2. Finish the tree of those steps. Strike out each choice that is pruned, and join each safe one to the box below it.
worksheet-count = 3. In those steps: tries { $tries }, backtracks { $backtracks }, solutions { $solutions }.
worksheet-step = Step
worksheet-outcome = What happens
worksheet-after = x afterwards

## Queens

queens-name = Queens
queens-title = { $n } queens
queens-task = Put one queen in each row, so that no two share a column or a diagonal.
queens-meaning = x[k] is the column of the queen in row k.
queens-level = Row { $row }
queens-choice = column { $column }
queens-same-column = the queen of row { $row } is in the same column
queens-same-diagonal = the queen of row { $row } is on the same diagonal
queens-new = new
queens-rotation = #{ $number } turned
queens-reflection = #{ $number } mirrored

## Permutations

permutations-name = Permutations
permutations-title = Permutations of { $n }
permutations-task = Put the numbers 1 to { $n } in a row, each of them once.
permutations-meaning = x[k] is the number in position k.
permutations-level = Position { $position }
permutations-choice = number { $number }
permutations-used = that number is already in position { $position }
permutations-positions = Positions
permutations-not-used = Numbers not used yet

## Subset sum

subset-sum-name = Subset sum
subset-sum-title = Subset sum { $target }
subset-sum-task = Take some of { $items }, so that they add up to { $target }.
subset-sum-meaning = x[k] is 1 if item k is taken, and { $left } if it is left.
subset-sum-level = Item { $number } ({ $item })
subset-sum-taken = taken
subset-sum-left = left out
subset-sum-take-it = Take it
subset-sum-leave-it = Leave it
subset-sum-too-much = the sum would be { $sum }, which is more than { $target }
subset-sum-too-little = the sum could reach only { $sum }, which is less than { $target }
subset-sum-item = the items
subset-sum-rest = the sum of the items after each
subset-sum-out-of-reach = the target is out of reach
subset-sum-items = Items: { $count }
subset-sum-target = Target: { $target }
subset-sum-sum = Sum: { $sum }
subset-sum-key = In x: 1 = taken, 0 = left out
subset-sum-to-come = Still to come: { $sum }
subset-sum-too-many = there may be { $most } items at most, not { $count }
subset-sum-impossible = the target { $target } is more than all the items together, which make { $sum }
subset-sum-no-target = items of your own need a target too

## Map colouring

colouring-name = Colouring
colouring-title = Map in { $colours } colours
colouring-task = Give each region one of { $colours } colours, so that no two neighbours have the same.
colouring-meaning = x[k] is the colour of region k: { $key }.
colouring-level = Region { $region }
colouring-named-level = Region { $region } ({ $name })
colouring-same = its neighbour, region { $region }, has that colour
colouring-same-named = its neighbour, { $name }, has that colour
colouring-border = 1 where two regions touch
colouring-neighbour = a neighbour has that colour
colouring-colours = { $colours } colours
colouring-bad-edge = an edge joins two different regions from 1 to { $most }, as in 1-2, unlike { $value }
colouring-yellow = yellow
colouring-blue = blue
colouring-pink = pink
colouring-green = green
colouring-western-australia = Western Australia
colouring-northern-territory = Northern Territory
colouring-south-australia = South Australia
colouring-queensland = Queensland
colouring-new-south-wales = New South Wales
colouring-victoria = Victoria
colouring-tasmania = Tasmania

## The knight's tour

knight-name = Knight's tour
knight-title = Knight on { $n }×{ $n }
knight-task = Jump with the knight from the corner, so that it visits every square once.
knight-meaning = x[k] is the k-th jump. Jump 1 is two up and one right, and 2 to 8 follow clockwise.
knight-level = Move { $number }
knight-choice = jump { $number } ({ $rows } { $vertical }, { $columns } { $horizontal })
knight-up = up
knight-down = down
knight-left = left
knight-right = right
knight-off-the-board = that is off the board
knight-visited = the knight has been there already
knight-at-the-start = that is the first square
knight-row = the rows that each move goes down
knight-column = the columns that each move goes right

## The maze

maze-name = Maze
maze-title = Maze of { $n }×{ $n }
maze-task = Find the ways from the ring to the star that pass no square twice. The shortest is the best.
maze-meaning = x[k] is the k-th move: 1 up, 2 right, 3 down, 4 left.
maze-labelled-meaning = x[k] is the k-th move: ↑, →, ↓ or ←.
maze-arrived = the way has reached the star already
maze-outside = that is outside the maze
maze-wall = there is a wall
maze-visited = the way has been there already
maze-walls = 1 for a wall
maze-moves = { $count } moves
maze-bad-size = a maze has { $least } to { $most } rows, not { $side }. Write it as in 001,101,100
maze-bad-row = row { $row } of the maze must be { $side } digits, 0 for open and 1 for a wall, not { $value }
maze-closed = the maze's first and last squares are its ends, and cannot be walls

## A problem's data

data-walls = Set the walls
data-walls-example = Tap a square to build a wall there, or to take it away.
# The name of a square, which is on or off.
data-wall = Wall at row { $row }, column { $column }
data-items = Type the items
data-items-example = Type the items, then = and their target, as in 2, 4, 9 = 13.
data-borders = Change the map
data-borders-example = Pick a map, or type which regions touch, as in 1-2, 2-3. On the town, the strategies differ.
data-australia = Australia
data-town = Town
data-unreadable = That cannot be used: { $fault }.

## Sudoku, as a problem of the lesson

blanks-task = Fill the blanks, so that no row, column or box has a digit twice.
blanks-meaning = x[k] is the digit in the k-th blank, in reading order.
blanks-unit = { $unit }[k] is that of blank k
blanks-given = in_{ $unit }[u][d] is 1 if the digit d is given in u
blanks-level = Row { $row }, column { $column }
blanks-choice = digit { $digit }
blanks-count = Blanks: { $count }
blanks-repeats = that Sudoku repeats the { $digit } in row { $row }, column { $column }
blanks-changed = the given in row { $row }, column { $column } has been changed
blanks-its-row-has-that-digit = its row has that digit
blanks-its-column-has-that-digit = its column has that digit
blanks-its-box-has-that-digit = its box has that digit

## The large Sudoku: names

sudoku-cell = row { $row }, column { $column }
sudoku-row = row { $row }
sudoku-column = column { $column }
sudoku-easy = Easy
sudoku-medium = Medium
sudoku-hard = Hard
sudoku-expert = Expert
sudoku-top-left-box = the top left box
sudoku-top-middle-box = the top middle box
sudoku-top-right-box = the top right box
sudoku-middle-left-box = the middle left box
sudoku-centre-box = the centre box
sudoku-middle-right-box = the middle right box
sudoku-bottom-left-box = the bottom left box
sudoku-bottom-middle-box = the bottom middle box
sudoku-bottom-right-box = the bottom right box

## The large Sudoku: buttons and menus

sudoku-menu = Menu
sudoku-game = Game
sudoku-help = Help
sudoku-level = Level
sudoku-time = Time
sudoku-resume = Resume
sudoku-cancel = Cancel
sudoku-clues = Your puzzle. Clues: { $count }
sudoku-digit = Digit { $digit }, { $left } left
sudoku-left = { $left } left
sudoku-all-in = done
sudoku-blank = Blank
sudoku-undo = Undo
sudoku-redo = Redo
sudoku-notes = Notes
sudoku-hint = Hint
sudoku-back = Back
sudoku-skip = Skip
sudoku-to-digit = To the digit
sudoku-paste = Paste
sudoku-clear = Clear
sudoku-play = Play
sudoku-new-game = New game
sudoku-best-times = Best times
sudoku-show-candidates = Show candidates
sudoku-check = Check my digits
sudoku-digit-first = Digit first
sudoku-watch = Watch it backtrack
sudoku-restart = Restart
sudoku-copy = Copy
sudoku-choose = Choose a level, or bring a puzzle of your own.
sudoku-paste-one = Paste a puzzle
sudoku-type-one = Type one in
sudoku-copy-what = Copy the puzzle, the position with your digits, or a link to the puzzle.
sudoku-puzzle = Puzzle
sudoku-position = Position
sudoku-link = Link
sudoku-restart-asks = Start this puzzle again? Your digits and notes would go, and it would not count for a best time.
sudoku-forfeit-asks = With help, this game will not count for a best time.
sudoku-forfeit = Help me
sudoku-no-time = none yet
sudoku-unranked = Own puzzles, and games with a hint, Check, Watch or Restart, do not count.

## The large Sudoku: what it says

sudoku-empty = empty
sudoku-given = { $digit }, given
sudoku-wrong = { $digit }, wrong
sudoku-cell-holds = { CAPITALISED($cell) }: { $content }
sudoku-noted = notes { $digits }
sudoku-possible = candidates { $digits }
sudoku-begin = Choose a cell, then a digit.
sudoku-digit-then-cells = Choose a digit, then its cells.
sudoku-noting = Notes are on: a digit adds or removes a small note.
sudoku-not-kept = Your save comes from a newer Backtrail, so this game is not being kept.
sudoku-typing = Enter the clues row by row, with Blank for an empty cell. Then choose Play.
sudoku-paused = Paused. The clock has stopped.
sudoku-solved = Solved in { $time }!
sudoku-best = That is your best time at this level.
sudoku-best-stands = Your best at this level is { $time }.
sudoku-well-done = Well done.
sudoku-all-right = No mistakes so far.
sudoku-one-wrong = The { $digit } in { $cell } is wrong.
sudoku-many-wrong = { $count } digits are wrong. They are marked.
sudoku-given-is-fixed = A given digit cannot change.
sudoku-note-on-digit = Notes go in empty cells.
sudoku-undone = Undone.
sudoku-redone = Redone.
sudoku-no-undo = There is nothing to undo.
sudoku-no-redo = There is nothing to redo.
sudoku-clash = There is already a { $digit } in { $unit }.
sudoku-not-read = That text cannot be played: { $fault }.
sudoku-flawed = { CAPITALISED($fault) }. Check the clues.
sudoku-last-cell = That was the last cell. Choose Play, or a cell to change.
sudoku-suspect = { $digit }, marked
sudoku-suspects =
    { CAPITALISED($fault) }. { $count ->
        [one] Without the marked clue it would have one.
       *[other] Without any one of the marked clues it would have one.
    }

## The large Sudoku: hints. A $unit is a row, a column or a box

hint-mistake = A mistake
hint-dead-end = The { $digit } in { $cell } breaks no rule yet, but it leads to a dead end.
hint-ringed = The ringed digits rule out the rest.
hint-earlier = Grey digits were struck out earlier.
hint-erase = Erase it
hint-why = Tell me
hint-proof = Why?
hint-next = Next
hint-enter = Enter { $digit }
hint-marked = Marked: { $cells }.
hint-struck = Struck out: { $digits }.
hint-digit-in = { $digit } in { $cell }
hint-look = Where to look
hint-next-digit = The next digit
hint-summary = The digit in { $cell } is { $digit }. It takes { $steps } steps to show why.
hint-look-in-unit = In { $unit }, the { $digit } has only one place to go. Can you find it?
hint-look-at-cell = Only one digit fits in { $cell }. Can you find it?
hint-last-blank = There is one empty cell left in { $unit }, and the digit that it lacks is { $digit }.
hint-one-place = In { $unit }, the digit { $digit } cannot go in any other empty cell, so it goes in { $cell }.
hint-one-digit = Every digit but { $digit } is ruled out in { $cell }.
hint-locked = In { $unit }, the digit { $digit } fits only in the marked cells, which all lie in { $crossed }. So the rest of { $crossed } has no { $digit }.
hint-naked = The marked cells can hold only { $all }, so between them they use up these digits. No other cell in { $unit } can be { $any }.
hint-hidden = In { $unit }, the digits { $digits } fit only in the marked cells. They fill those cells, so no other digit can go there.
hint-fish = In { $units }, the digit { $digit } fits only in the marked cells. So { $crossed } each get their { $digit } there, and nowhere else.
hint-wing = The cell in { $cell } is { $x } or { $y }. Either way, one of the other two marked cells must be { $z }. So no cell that shares a row, column or box with both of them can be { $z }.
hint-take-back = Trying { $digit } in { $cell } leads to a dead end. So strike that { $digit } out.
hint-given-away = No reason was found for any digit. The solution has { $digit } in { $cell }.
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-xy-wing = XY-Wing
technique-backtrack = Backtrack
technique-given-away = Given away
chain-try = Try a digit
chain-follow = Follow it
chain-stuck = Dead end
chain-suppose = No pattern helps here, so try something. Suppose that { $cell } is { $digit }, and see what follows.
chain-one-digit = Then { $cell } can no longer be { $lost }. That leaves only { $digit }.
chain-one-place = Then { $unit } loses its other places for { $digit }. That leaves only { $cell }.
chain-no-digit = But then { $cell } can no longer be { $lost }, and no digit is left for it.
chain-no-place = But then { $unit } loses all its places for { $digit }.
chain-taken = One place holds a supposed digit already.
chain-take-back = So take it all back.

## The handheld. Its LCD is always in English

handheld-up = Up
handheld-down = Down
handheld-left = Left
handheld-right = Right
handheld-select = Select
handheld-back = Back
handheld-cell = Row { $row }, column { $column }: { $digit }.
handheld-solutions = Solutions: { $solutions }.
legend-home = ← Home
legend-arrows = Arrow keys
legend-keys = Keys: arrows, Enter, Esc, A S D F. In a Sudoku: 1–9, 0 erase, U undo, R redo, H hint, N notes
legend-digit = enter a digit
legend-erase = erase
legend-undo = undo
legend-redo = redo
legend-hint = hint
legend-notes = notes
legend-screenshot = screenshot

## The command `sudoku explain`. $losers are the cells that lose a candidate

explain-puzzle = Puzzle: { $cells } ({ UNCAPITALISED($level) })
explain-solution = Solution: { $cells }
explain-box = box { $number }
explain-one-place = { $unit } has one place left for { $digit }, so { $cell } is { $digit }.
explain-one-digit = every other digit is ruled out, so { $cell } is { $digit }.
explain-locked = in { $unit }, { $digit } must be at { $cells }, so the rest of { $crossed } has no { $digit }. That rules it out at { $losers }.
explain-naked =
    { $cells } must each be { $digits }, so the rest of { $unit } has { $count ->
        [2] neither
       *[other] none of them
    }. That rules them out at { $losers }.
explain-hidden = in { $unit }, { $digits } fit only at { $cells }, so no other digit goes there.
explain-fish = in { $units }, { $digit } fits only in { $crossed }, so each of those has its { $digit } there. That rules it out at { $losers }.
explain-wing = { $pivot } is { $x } or { $y }. If { $x }, then { $first } is { $z }; if { $y }, then { $second } is { $z }.
explain-either-way = Either way, that rules out { $z } at { $losers }.
explain-suppose = Chain: suppose that { $cell } is { $digit }.
explain-link = With { $causes }, { $claim }.
explain-digit-at = { $digit } at { $cell }
explain-only-digit = { $cell } can only be { $digit }
explain-only-place = { $unit } has one place left for { $digit }, at { $cell }
explain-no-digit = { $cell } has no digit left
explain-no-place = { $unit } has no place left for { $digit }
explain-take-back = That cannot be, so take it all back: { $cell } is not { $digit }.
explain-given-away = Too hard: no simple step is left. The solution has { $digit } at { $cell }.
explain-repeats = { $digit } repeats in { $unit }, at { $cells }

## A problem of one's own

own-name = Your own problem
own-task = Find every vector of length { $length } that keeps the rules.
own-task-of-lengths = Find every vector of length { $shortest } to { $longest } that keeps the rules.
own-largest = The best has the largest { $score }.
own-smallest = The best has the smallest { $score }.
own-meaning = x[k] is the value in position k.
own-order = Values are tried in this order: { $values }.
own-choice = value { $value }
own-reason = { $reason } ({ $facts })
own-goal-missed = the goal is missed
own-caption = score { $score }
step-score = It has { $score }.
step-a-score = a score of { $score }
step-best = The best is x = { $x }, with { $score }.
step-best-so-far = The best so far is x = { $x }, with { $score }.
step-best-kept = With your choices, the best is x = { $x }, with { $score }.
step-failed = An error has stopped the search.
step-extended-anyway = { $choice }: brute force tests this vector, and extends it whatever it finds.
step-no-longer-solution = Your choices are a solution, and no longer one keeps them. Tries: { $tries }.
turn-may-go-on = You may go on to a longer one.
check-goal-missed = No conflict so far, but the goal is not reached yet.
notice-rules-reloaded = The rules have been read again.
notice-rules-kept = The rules stay as they were: { $fault }.

## Choosing a problem, and writing one

chooser-title = Choose a problem
set-up-choose = Choose a problem: { $problem }
set-up-rules = Change the rules
ask-replace-rules = You have written rules of your own. Replace them?
editor-keep = Keep mine
editor-field = The rules of the problem
editor-title = Your rules
editor-examples = Examples
editor-error-place = The place of the error
editor-line = Line
editor-effect = What it does
editor-refuses = Refuses { $count }, first { $x }.
editor-idle = Refuses nothing: the solutions are the same without it.
editor-idle-so-far = Has refused nothing so far.
editor-search = Search
editor-copy = Copy
editor-add = Add a rule: { $rule }
editor-hint = x[k] is the value being tried, and x[i] each earlier one. A rule says what must be true.
editor-hint-window = Write the rules in any editor. Then paste them here, or drop the file on this window.
editor-error = { CAPITALISED($error) }
editor-solutions = Solutions: { $count }.
editor-solutions-so-far = Solutions: { $count } or more.
editor-none = No solution keeps these rules. What holds only at the end, such as an exact sum, is a goal and no rule.
editor-none-yet = No solution so far. Tries: { $tries }.
common-all-different = All different
common-increasing = Increasing
common-sum = Sum
common-at-most = At most…
common-exactly = Exactly…
check-ask-values = Tap or type the values of your answer.
lesson-more-values = More values

## A condition with its values. $left and $right are such as "x[2] = 3"

text-is-equal = { $left } is equal to { $right }
text-is-not-equal = { $left } is not equal to { $right }
text-is-less = { $left } is less than { $right }
text-is-not-less = { $left } is not less than { $right }
text-is-greater = { $left } is greater than { $right }
text-is-not-greater = { $left } is not greater than { $right }
text-is-in = { $item } is among { $among }
text-is-not-in = { $item } is not among { $among }
text-is-prime = { $number } is prime
text-is-not-prime = { $number } is not prime
text-is-not-known = { $found } is not known at position { $k }

## What is wrong with a problem's text. Its keywords, such as "rule", stay in English

text-line = line { $line }: { $cause }
text-too-long = a text may have { $most } characters at most
text-unknown-line = a line begins with title, task, let, values, length, rule, goal, maximise, minimise or picture, not with { $word }
text-line-twice = line { $line } has settled this already. Keep one of the two
text-no-values = the values are missing. Write them as in: values 1..4
text-no-length = the length is missing. Add a line such as: length 3, or for any length up to 4: length 1..4
text-too-many-values = a position may have { $most } values at most
text-too-many-positions = there may be { $most } positions at most
text-value-twice = { $found } is among the values twice. Keep one
text-bad-word = { $found } is no value. A value has no space, and commas go between values
text-bad-length = a length is from 1 to { $most }, not { $found }
text-length-down = the smaller length comes first: { $longest }..{ $shortest }
text-length-differs = each line of values gives one position, so the length is { $count }. Take this line out
text-unknown-picture = the picture is board, tiles or word
text-bad-board = on a board, the values are columns from 1 to { $most }
text-open-quote = this quote is never closed. Put another after the word
text-unknown-sign = { $sign } means nothing here. The signs are + - * / % == != < <= > >=, with and, or, not
text-missing = the line ends too early: it needs { $wanted }
text-unexpected = this place needs { $wanted }, not { $found }
text-an-operator = a sign such as * or ==, or the end of the line
text-a-value = a number, a name or x[k]
text-a-name = a name, as in let n = 4
text-name-taken = { $found } has a meaning already. Choose another name
text-unknown-name = { $found } is no name. To make it one, add a line such as: let { $name } = 4
text-no-if = there is no “if”. For “if A then B”, write: not (A) or B
text-no-j = “j” runs only inside sum, count, min or max. For two positions, use i and k: x[i] != x[k]
text-name-in-other-case = { $found } is no name. Capitals matter: write { $name }
text-unquoted-word = { $found } is no name. For the value, write "{ $name }"
text-unknown-function = { $found } is no function. There are abs, min, max, sum, count, gcd and prime
text-unknown-word = { $found } is not among the values: { $known }
text-quoted-number = quotes are for words among the values. In place of { $found }, write a number without them
text-needs-index = say which one, as in { $name }[k], or add them up with sum({ $name })
text-needs-one-argument = { $name } takes just one thing in its brackets
text-needs-two-arguments = { $name } needs two numbers or more, as in { $name }(x[k], 3)
text-needs-condition = { $found } is no condition. Compare it with something, by == or <
text-condition-as-value = { $found } is a condition, and a value is needed. To count where it holds, use count(…)
text-needs-number = { $found } is a word, and a number is needed. A list gives each word a number, as in price[x[k]]
text-needs-word = { $found } is a number, and the values are words. Write one, such as "{ $word }"
text-bad-position = a position of x is made of k, i and numbers, as in x[k-1]
text-not-fixed = { $found } changes during the search. Here, use numbers and the names from let
text-i-in-score = i is only for a rule or a goal. To go over the positions, use sum or count
text-chained = compare two things at a time, as in: 1 < x[k] and x[k] < 5
text-total-in-total = one sum, count, min or max over the positions cannot stand inside another. Write them side by side
text-huge-number = this number is too large. Up to 18 digits always fit
text-too-deep = brackets may be { $most } deep at most
text-too-many-operators = a line may have { $most } signs at most. Divide it into several rules
text-too-much-work = with this line, each try takes too long. Use fewer sums and counts, or a smaller length
text-overflow = { $found } is too large for 64 bits. Use smaller numbers
text-bad-division = { $found } divides { $left } by { $right }. The first must be 0 or more, and the second 1 or more
text-no-item = there is no { $name }[{ $place }]: its items are numbered from 1 to { $count }
text-no-cell = there is no { $name }[{ $row }][{ $column }]: its rows are numbered from 1 to { $count }, and its columns from 1 to { $width }
text-negative-division = { $found } divides { $left } by { $right }, and languages round a negative number differently. If its sign does not matter, write: { $mended }
text-score-not-known = the score { $found } names a position that a solution does not fill. Use x[k] for the last position, or a fixed length
text-needs-two-indices = a table takes a row and a column, as in { $name }[x[k-1]][x[k]]
text-uneven-table = row { $row } of the table has a length of { $found }, and its first row of { $width }. Make them equally long
text-bad-word-picture = written together, { $short } could not be told from the beginning of { $long }. Take this line out
slip-nothing-runs = in { $found }, { $name } stays the same for every term. The position that runs is j. Write: { $line }
slip-nothing-runs-bare = { $found } must go over the positions. Put x alone in it, as in sum(x) or count(x == 1)
slip-part-of-list = { $found } goes over only the first k items. If that is meant, put { $name }[j] in it. For the whole list, write: { $line }
text-no-for = j runs by itself from 1 to k, so leave the range out, as in sum(x[j]). For the earlier positions alone, write x[j-1]
text-no-bars = there are no bars. Write abs(x[i] - x[k]) for a distance, and “or” between conditions
text-no-power = there is no power. Multiply, as in x[k] * x[k]
text-list-of-words = a list holds numbers. To test for some words, write them in the rule, as in: x[k] in ("a", "e")
report-only-last = Line { $line } is a goal, so it is tested only at the last position. What must hold at each is a rule.
report-score-of-last = Line { $line } scores only the last position. To add all up, write it as in sum(c[j][x[j]]).
report-every-try = Line { $line } is a rule, so every beginning must keep it too. What holds only at the end is a goal.
slip-position-zero = there is no { $found }, since positions count from 1. Write: { $line }
slip-position-beyond = there is no { $found }, since the positions are 1 to { $length }. For the last, write: { $line }
slip-position-ahead = { $found } is never filled yet, since k is the last position so far. Write: { $line }
slip-position-never = { $found } is never filled when this line is tested. Name a position from 1 to k, such as x[k-1]
slip-last-untested = { $found } is only an earlier position, so the last is never tested. Write: { $line }
slip-word-order = the values lines disagree on whether { $one } comes before { $other }. List the words in one order in every line, beginning with all of them, as in: values { $words }. A rule such as x[1] != "{ $word }" keeps a word from a position
slip-dash = { $found } is no range: a range has two dots. Write: { $line }
slip-punctuation = { $found } would be one word, with its punctuation. If that is meant, put it in quotes. Otherwise write: { $line }
slip-all-different = a rule is a formula. For “all different”, write: rule x[i] != x[k]
slip-plain-words = a rule is a formula, and words go after a #. For example: x[i] != x[k] (all different), x[k] > x[k-1] (rising), sum(x) <= 10, count(x == 1) <= 2
report-refused = Line { $line } refused { $count }, first { $x }.
report-idle = Line { $line } refuses nothing: the solutions are the same without it.
report-idle-so-far = Line { $line } has refused nothing so far.

## The ready-made problems. Each name and reason also goes into a text, so it must be one line

ready-used = it is used already
ready-in-order = it is out of order
ready-too-large = the sum is too large
ready-same-column = the same column
ready-same-diagonal = the same diagonal
product-name = Product
product-task = Make every row of length { $p } from the numbers 1 to { $n }, which may repeat.
arrangements-name = Arrangements
arrangements-task = Put { $p } of the numbers 1 to { $n } in a row, none of them twice.
combinations-name = Combinations
combinations-task = Choose { $p } of the numbers 1 to { $n }. Their order does not matter.
subsets-name = Subsets
subsets-task = Choose one or more of the numbers 1 to { $n }. Their order does not matter.
partitions-name = Partitions
partitions-task = Write { $n } as a sum of positive numbers. Their order does not matter.
parentheses-name = Parentheses
parentheses-task = Write a row of parentheses that close correctly. Pairs: { $n }.
parentheses-too-many = too many are opened
parentheses-none-open = nothing is open
combination-sum-name = Combination sum
combination-sum-task = Make the sum { $target } from { $items }, using each as often as you like.
knapsack-name = Knapsack
knapsack-task = Items weigh { $weights } and are worth { $worths }. Take (1) or leave (0) each, for the most worth in a weight of { $capacity }.
knapsack-capacity = Capacity: { $capacity }
knapsack-c = the capacity
knapsack-w = the weights
knapsack-v = what each is worth
knapsack-too-heavy = it is too heavy
knapsack-weighs = it would weigh { $weight }, and the bag holds { $capacity }
knapsack-key = weight · ★ worth
knapsack-weight = Weight { $weight } of { $capacity }
knapsack-worth = Worth { $worth }
knapsack-best = Best found: ★ { $worth }
knapsack-unequal = each item needs a weight and a worth. Weights: { $weights }, worths: { $worths }
salesman-name = Travelling salesman
salesman-task = Start in town 1, visit each of the { $n } towns once, and return. Find the shortest way round.
salesman-distances = the distance from each town to each
salesman-start = the way does not start in town 1
salesman-visited = that town is visited already
set-partitions-name = Set partitions
set-partitions-task = Divide the numbers 1 to { $n } into groups. x[k] is the group of number k, and groups are numbered as they first appear.
set-partitions-first = the first group is not group 1
set-partitions-skips = the number of a group is skipped
prime-ring-name = Prime ring
prime-ring-task = Put the numbers 1 to { $n } in a ring, starting with 1, so that every two neighbours add up to a prime.
prime-ring-start = the ring does not start with 1
prime-ring-neighbours = two neighbours add up to no prime
prime-ring-ends = the last and the first add up to no prime

## Reading answers, and marking what a program has printed. A $mistake follows "a program that"

answer-none = No answer was found.
answer-rows = the picture has { $rows } of its { $needed } rows
answer-bad-row = row { $row } of the board must have { $n } squares and exactly one queen
answer-unreadable = That cannot be read: { $fault }.
answer-bad-pairs = the pairs do not give each position once
answer-no-return = the way does not end where it began
answer-no-item = { $value } is no item, or is there too often
answer-bad-squares = each square needs a row and a column
answer-bad-start = the way does not start in the top left corner
answer-bad-move = move { $number } is missing, or is no legal move
answer-bad-way = the marked squares are not one way from corner to corner
answer-lone-number = { $number } is no solution, nor the number of answers, which is { $count }.
output-words-total = total count number found
output-words-solutions = solution solutions answers ways paths tours permutations combinations arrangements subsets partitions
output-words-best = best max maximum maximal min minimum minimal optimal optimum shortest cheapest highest lowest
output-words-score = score value worth profit cost length distance result answer
output-words-prompt = enter press type input process
output-words-filler = the there are is was has have all
output-words-preposition = of from for in with after
answer-at-line = Line { $line }: { $words }
answer-line = line { $line }, { $text }
answer-skipped = { $count ->
    [one] Skipped { $first }.
   *[other] Skipped { $count } lines, from { $first }.
    }
answer-from-zero = It counts from 0, so 1 was added to each value.
answer-how = Print each solution's x on a line, with spaces between its values. { $meaning }
check-summary = Answers: { $answers }. Solutions among them: { $solutions }.
mark-summary = { $answers ->
    [one] 1 answer
   *[other] { $answers } answers
    }: { $counts }.
mark-counts = { $right } right, { $wrong } wrong, { $missing } missing
mark-repeated = { $count } repeated
mark-misplaced = { $count } out of order
mark-extra = { $count } not asked for
mark-first-wrong = First wrong: line { $line }, { $x }. { $reason }
mark-first-unread = First wrong: line { $line }. { $reason }
mark-not-best = It is not the best solution.
mark-wrong-lines = Wrong, by line: { $lines }.
mark-repeated-lines = Repeated, by line: { $lines }.
mark-misplaced-lines = Before its turn in the search, by line: { $lines }.
mark-extra-lines = Not among the first { $first }, by line: { $lines }.
mark-missing = Missing: { $solutions }.
mark-too-long = The search is too long to tell all that is missing. Ask for its first solutions only.
mark-other-problem = Nothing here is a solution of “{ $title }”. If the program solves another problem or size, set that one up.
mark-cause = A program with that mistake prints exactly this.
mark-parting = Its search parts from the right one at step { $step }.
mark-headline = { $verdict }. { $summary }
mark-order = Another order
mark-undecided = Not decided
mark-unclear = A line is unclear.
mark-false-number = A number that it states is false.
mark-has-solution = The problem has a solution: { $x }.
mark-no-mistake = All the answers are right, in another order than that of backtracking. That is no mistake: a program that swaps, or fills columns, prints them so.
mark-use-any-order = With --any-order it is marked right.
mark-best-alone = The best score is { $score }, and that is what it gives.
mark-best-is = The best solution alone would be a whole answer, and its score is { $score }.
mark-empty = It is empty.
mark-all-same = All { $count } answers are the same.
mark-each-repeated = Each solution that is there comes { $count } times.
mark-false-total = Line { $line } gives { $stated } as a total, and the number of solutions is { $count }.
mark-false-score = Line { $line } gives { $stated } as the best score, which is { $best }.
mark-unsure-total = Does line { $line } give { $stated } as the number of all solutions? That is { $count }. If it means something else, leave the line out.
mark-unsure-score = Does line { $line } give { $stated } as the best score? That is { $best }. If it means something else, leave the line out.
mark-unread-best = No solution can be read from line { $line }, { $text }, or under it. Print the best solution's values there, or leave the line out.
mark-total-unknown = The search is too long to check the total in line { $line }. Leave that line out.
mark-causes = A program with any one of these mistakes prints exactly this, so the output cannot tell them apart.
mark-try-size = A larger problem would ({ $size }).
line-no-answer = no answer
line-right = right
line-early = before its turn
line-extra = not asked for
line-repeated = repeated
line-wrong = wrong
mistake-rule-with-reason = Is the test “{ $test }” missing ({ $reason })?
mistake-first-value = Does the loop over the values start one too low?
mistake-not-undone = Is a flag or a sum not put back on the way back, so that it still counts values that were taken back?
mistake-not-copied = Does it store the one list each time, and not a copy of it?
mistake-start = Does the next level start from start + 1, and not from the chosen value + 1?
mistake-no-swap-back = Does it forget to swap back after the recursive call?
mistake-swap-from-start = Does the loop that swaps start at the first position, and not at k?
mistake-every-order = Does each level try every row or item, so that each solution comes in every order?
mistake-rule = Is the test “{ $test }” missing?
mistake-abs = Is abs missing from “{ $test }”?
mistake-diagonal = Does it test only one diagonal, as “{ $test }” would without abs?
mistake-late = Does the loop over i start one too late, and never look at x[1]?
mistake-early = Does the loop over i end one too early, and never look at x[k-1]?
mistake-comparison = Is “{ $test }” one off, with an equals sign too many or too few, or a loop that does the same?
mistake-last-value = Does the loop over the values stop before the last?
mistake-stop = Does it stop at its first solution?
mark-open = Check my program
mark-field = What your program printed
mark-edit = Edit
mark-listing = What you pasted
mark-first-lines = These are the first { $count } lines. All were marked.
mark-cause-heading = A possible cause
mark-ask = Run your program for “{ $title }”, and paste all that it printed.
mark-ask-first = It should stop at solution { $first }.
mark-busy = Marking…
mark-any-order = Any order
mark-clear = Paste again
mark-show = Show step { $step }
mark-right = Right
mark-wrong = Not right

## Practice. Each $x and $answer is a vector, a number or an option

practise = Practise
practice-mix = A mix
practice-easy = Easy
practice-medium = Medium
practice-hard = Hard
practice-unfit = “{ $title }” has no solution, or too long a search, for questions that can be worked on paper
practice-goal = A solution must have { $goal }.
practice-rule = Rule: { $rule }.
practice-for-each = { $formula }, for each i before k
practice-refused = A value is refused when: { $reason }.
practice-refused-by = A value is refused when: { $reason }. The rule is { $rule }.
practice-notation = x[k] is the value in position k, and a rule must hold at each k.
practice-length = Positions in a solution: { $length }.
practice-lengths = Positions in a solution: { $shortest } to { $longest }.
practice-value = Value
practice-place = Position
practice-sorted = Each is written once, from its smallest number to its largest.
practice-positions = They are filled in this order: { $positions }.
practice-all-count = Here every solution counts, and not only the best.
practice-given = Backtracking finds these first, in this order: { $solutions }.
practice-progress = Question { $number } of { $count }
practice-choose = Choose a problem: { $title }
practice-tap = Tap your answer
practice-reply = Your answer: { $reply }
practice-answer = Answer
practice-question = Question
practice-correct = Yes, it is { $answer }.
practice-show = Show me
practice-next = Next
practice-previous = Previous
practice-score = Right: { $right } of { $count }.
practice-again = Another round
back-to-question = Back to the question
back-to-question-short = ← Question
homework = Homework
ask-next = Which solution comes next, after those given?
ask-numbered = Which is solution { $number }?
ask-after = Which solution comes just after { $x }?
ask-before = Which solution comes just before { $x }?
ask-last = Which is the last solution?
ask-count = How many solutions are there in all?
ask-count-from = How many solutions begin with { $value }?
ask-never = Which of these is not among the solutions?
skill-going-on = continuing the search
skill-middle = backtracking from the middle
skill-order = reading the order
skill-counting = counting
skill-rules = reading the rules
wrong-answer-is = The answer is { $answer }.
wrong-not-whole = That is no solution yet: { $facts }.
wrong-too-few = That is too few. There are { $answer }.
wrong-too-many = That is too many. There are { $answer }.
wrong-is-generated = That is solution { $number }. The answer is { $answer }.
wrong-not-last = That is a solution, but { $answer } comes after it.
wrong-between = That is a solution, but { $answer } comes between.
wrong-other-number = That is solution { $number }. The answer is solution { $wanted }, { $answer }.

## Homework, for the pupil and for the teacher

homework-title = Homework, no. { $pupil }
homework-heading = { $label } · no. { $pupil } · Date: ______________ · Mark: ______
homework-bad-link = this homework link is cut or changed at { $value }. Ask for it again
homework-newer = this homework needs a newer Backtrail
homework-review = Look over your answers. Once you hand them in, they stay as they are.
homework-hand-in = Hand in
homework-send = Send this code to your teacher. It holds your answers, and not your name.
homework-code = Your code
homework-copy = Copy the code
homework-search = See the search
homework-on-paper = Write your answers here, or open this link, tap them in, and send back the code that it gives you:
homework-scan = Scan the QR code
homework-key = Key to { $label }: for the teacher only
homework-shared = Do others use this computer? Once you have sent the code:
homework-forget = Remove my answers
homework-open-link = To see a homework, open its link.
homework-go-on = Go on with the homework
practice-go-on = Go on with the round
homework-link = Link
# Never shown: lower-case words that mark the headings of a class list, with commas between them.
# A cell of only these words heads a column of names.
names-words-heading = name, names, full name, pupil, pupils, pupil name, pupil's name, student, students, student name, student's name, name of pupil
names-words-part = first name, last name, given name, family name, surname, forename
names-on-line = line { $line }: { $fault }
names-empty = the name is empty
names-not-text = some letters are damaged. In a spreadsheet, save the list as “CSV UTF-8”
# No pupil is called this, so a row that has it may have other columns too.
# A cell that is one of these heads a column of numbers.
names-none = there is no name. Write one on each line
names-too-many = a set may have { $most } names at most
names-too-long = a name has { $most } characters at most
names-twice = { $name } is there already. Add an initial to tell the two apart
names-no-column = there is no column { $column }. Columns: { $count }
names-open-quote = the name on line { $line } runs on to the next line. Is a quotation mark left open?
names-nameless = These lines have no name, and are left out: { $lines }.
csv-separator = ,
set-pupils = Pupils: { $count }
set-no-pupil = no pupil of this set has the number { $number }
set-damaged = this set’s file is damaged, or was changed by hand
set-copies-differ = pupil no. { $number } is { $ours } here and { $theirs } in that file. Remove one of the two, and load it again
set-other-file = this is not the file of a Backtrail set
set-newer = this set needs a newer Backtrail
class-open = For teachers
class-sets = Your sets
class-no-sets = A set is homework for one class: a sheet and a link for each pupil, a key, and the marks.
class-new = New set
class-load = Load a set
class-handed-in = { $sent } of { $pupils } handed in
class-label = A label, such as “11A, week 3”
class-knobs = A number that you change stays for every pupil. The others are fitted to the level.
class-sample = A sample sheet
class-another-draw = Another draw
class-pupils = The pupils
class-mark = Mark them
class-names = The pupils' names, one on each line
class-ask-names = Paste the names, one on each line, or a whole table. Only the names are used.
class-choose-file = Choose a CSV file
class-ask-columns = Tap the column, or the columns, with the names.
class-column = Column { $number }: { $cells }
class-has-heading = The first row is a heading
class-heading-left-out = The first row is left out, as a heading.
class-check = Check the list
class-review = Tap a name to respell or remove it.
class-make = Make the set
class-ready = The set is ready. Hand out the sheets or the links, and paste the codes that come back.
class-keep = Keep sets here
class-ask-keep = Keep your sets, with their names and marks, on this computer? Anyone who uses this browser could see them.
class-keep-no = No, it is shared
class-keep-yes = Yes, keep them
class-not-kept = This set is gone once Backtrail is closed or reloaded. Download it after each change.
class-save = Download the set
class-copy-link = Copy link: { $name }
class-two-codes = Codes differ
class-hand-out = Hand out
class-this-set = This set
class-page = Where the page is
class-ask-page = At which address will pupils find this page? Leave it empty for sheets with no link.
class-page-wrong = pupils could not open that. It must begin with https:// or http://
class-page-local = The links open only on this computer. Before you hand them out, change “Where the page is”.
class-add = Add a pupil
class-rename = Change the label
class-delete = Delete the set
class-delete-yes = Delete
class-ask-delete = Delete this set, with its names and marks? Its codes can then be marked only from a downloaded copy.
class-paste = Paste codes
class-fault = { CAPITALISED($fault) }.
class-sheets = Print sheets
class-key = Print key
class-links = Links (CSV)
class-ask-codes = Paste the codes, with whatever text is around them. Only the codes are kept.
class-download = Download marks
class-pupil = Pupil no. { $number }
class-remove = Remove
class-one-sheet = Print this sheet
class-forget = Forget the code { $code }
results-name = Name
results-mark = Mark
results-question = Question { $number }
results-remark = First mistake
results-no-code = No code.
results-mistake = Question { $number }: { $question } Answered { $reply }. { $objection }
results-marked = Marked: { $marked } of { $pupils }.
results-missing = Missing: { $names }.
results-hardest = Hardest: question { $number }, on { $skill }. Right: { $right } of { $marked }.
results-of = { $name }: { $words }
results-same-code = The same code is on lines { $lines }. It is marked once.
results-two-codes = Different codes are on lines { $lines }, with { $marks } right. Keep one.
results-mistyped = Line { $line }: { $written } is mistyped or cut. Ask for it again.
results-newer = Line { $line }: { $written } is mistyped, or from a newer Backtrail.
results-other-set = Line { $line }: { $written } is of another set, or of a pupil who is not in this one.
results-two-kept = Different codes have come, with { $marks } right. Keep one.
results-none-found = This text has no code. If the chat was exported as a zip file, unpack it first.
