### English. The format is Fluent: https://projectfluent.org
###
### Change what follows an equals sign. A { $name } is filled in by the program: move it where you
### like, but keep it. CAPITALISED() and UNCAPITALISED() change the case of its first letter.
### Then check the file with: cargo test -p backtrail-words -p backtrail-ui

## Everywhere

language-name = English
home = Home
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
start-choose = Backtrail. Choose the lesson, Sudoku or the handheld.

## Questions and notices

bad-address = That link does not work: { $fault }.
ask-replace-game = You have a Sudoku in progress. Give it up, and play the new one?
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

## The lesson: the set-up

set-up-problem = Problem
set-up-strategy = Strategy
set-up-size = Size and solutions
set-up-all = All solutions
set-up-first = Stop at solution { $number }
set-up-less = Less: { $knob }
set-up-more = More: { $knob }
set-up-in-order = The grey ones need levels that can be filled in any order.
set-up-description =
    { $task }
    { $strategy }: { $about } { $limit }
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
counter-covered = Vectors settled
counter-of = { $covered } of { $all }
stack-title = Stack
stack-left = { $count } left
tree-path = path
tree-tried = tried
tree-pruned = pruned
tree-waiting = waiting
tree-solved = solution
tree-only-the-path = The whole tree is too large. This is the path to the present step.
solutions-none-yet = None so far
solutions-entry = Solution { $number }: { $x }
compare-for-all = Tries to find every solution. Tap one to watch it.
compare-for-all-kept = Tries to find every solution that keeps your choices.
compare-for-first = Tries up to solution { $number }. Tap one to watch it.
compare-for-first-kept = Tries up to solution { $number }, with your choices kept.
compare-more-than = more than { $tries }

## The lesson: the code. Keep each line of a listing in its place, since the running one is marked

code-loop =
    k ← 1;  x[1] ← 0
    while k > 0
      x[k] ← x[k] + 1
      if x[k] > { $choices }
        k ← k − 1
      else if conflict(k)
        continue
      else if k < { $levels }
        k ← k + 1;  x[k] ← 0
      else output x
code-recursion =
    search(k):
      for x[k] ← 1 to { $choices }
        if conflict(k)
          continue
        else if k < { $levels }
          search(k + 1)
        else output x
      return

    search(1)
code-as-recursion = Show as recursion
code-as-loop = Show as a loop
code-only-at-the-end = Brute force asks this of every level, but only when x is whole.
code-also-ahead = Also true if an empty level is left with no safe choice.
code-also-reordered = Also true if an empty level is left with no safe choice. The next k is the level with the fewest.
code-yes = yes
code-no = no
code-passes-over = k passes over the levels that you have filled.
code-not-yet = not yet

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
check-ask = Tap or type the { $count } numbers of your answer.
check-field = Your answer
check-solution = { $x } is a solution.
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
queens-test =
    for each filled row i ≠ k
      if x[i] = x[k]
        return true
      if |x[i] − x[k]| = |i − k|
        return true
    return false
queens-new = new
queens-rotation = #{ $number } turned
queens-reflection = #{ $number } mirrored
queens-bad-row = line { $line } must have { $n } squares and exactly one Q

## Permutations

permutations-name = Permutations
permutations-title = Permutations of { $n }
permutations-task = Put the numbers 1 to { $n } in a row, each of them once.
permutations-meaning = x[k] is the number in position k.
permutations-level = Position { $position }
permutations-choice = number { $number }
permutations-used = that number is already in position { $position }
permutations-test =
    for i ← 1 to k − 1
      if x[i] = x[k]
        return true
    return false
permutations-positions = Positions
permutations-not-used = Numbers not used yet

## Subset sum

subset-sum-name = Subset sum
subset-sum-title = Subset sum { $target }
subset-sum-task = Take some of { $items }, so that they add up to { $target }.
subset-sum-meaning = x[k] is 1 if item k is taken, and 2 if it is left.
subset-sum-level = Item { $number } ({ $item })
subset-sum-taken = taken
subset-sum-left = left out
subset-sum-take-it = Take it
subset-sum-leave-it = Leave it
subset-sum-too-much = the sum would be { $sum }, which is more than { $target }
subset-sum-too-little = the sum could reach only { $sum }, which is less than { $target }
subset-sum-test =
    s ← sum of the items taken
    r ← sum of the items after k
    if s > { $target }
      return true
    if s + r < { $target }
      return true
    return false
subset-sum-items = Items: { $count }
subset-sum-target = Target: { $target }
subset-sum-sum = Sum: { $sum }
subset-sum-key = In x: 1 = taken, 2 = left out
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
colouring-test =
    for each neighbour i of k
      if x[i] = x[k]
        return true
    return false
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
knight-test =
    p ← the square after jump x[k]
    if p is off the board
      return true
    if p has been visited
      return true
    return false

## Sudoku, as a problem of the lesson

blanks-task = Fill the blanks, so that no row, column or box has a digit twice.
blanks-meaning = x[k] is the digit in the k-th blank, in reading order.
blanks-level = Row { $row }, column { $column }
blanks-choice = digit { $digit }
blanks-test =
    for each other cell c in the
    row, column or box of blank k
      if c holds x[k]
        return true
    return false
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
sudoku-unranked = Own puzzles, and games with a hint, Watch or Restart, do not count.

## The large Sudoku: what it says

sudoku-empty = empty
sudoku-given = { $digit }, given
sudoku-cell-holds = { CAPITALISED($cell) }: { $content }
sudoku-noted = notes { $digits }
sudoku-possible = candidates { $digits }
sudoku-begin = Choose a cell, then a digit.
sudoku-noting = Notes are on: a digit adds or removes a small note.
sudoku-not-kept = Your save comes from a newer Backtrail, so this game is not being kept.
sudoku-typing = Enter the clues row by row, with Blank for an empty cell. Then choose Play.
sudoku-paused = Paused. The clock has stopped.
sudoku-no-game = There is no game yet.
sudoku-solved = Solved in { $time }!
sudoku-best = That is your best time at this level.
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
hint-next = Next
hint-enter = Enter { $digit }
hint-marked = Marked: { $cells }.
hint-struck = Struck out: { $digits }.
hint-digit-in = { $digit } in { $cell }
hint-look = Where to look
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
hint-take-back = Trying { $digit } in { $cell } led to a dead end. So take it all back, and strike that { $digit } out.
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
