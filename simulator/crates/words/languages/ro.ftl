### Romanian, machine-translated. The format is Fluent: https://projectfluent.org
###
### Change what follows an equals sign. A { $name } is filled in by the program: move it where you
### like, but keep it. CAPITALISED() and UNCAPITALISED() change the case of its first letter.
### Then check the file with: cargo test -p backtrail-words -p backtrail-ui

## Everywhere

language-name = Română
home = Acasă
menu-test = Verifică-te
menu-jump = Sari
menu-take-away = Salvează sau tipărește
menu-display = Afișare
sudoku = Sudoku
handheld = Consola
your-turn = Rândul tău
pause = Pauză
step-of = Pasul { $step } din { $steps }
full-screen = Ecran complet
close = Închide
erase = Șterge
list-and = { $most } și { $last }
list-or = { $most } sau { $last }
thousands = { $high }.{ $low }
power-of-ten = { $whole },{ $tenths }×10{ $exponent }
back-to-game-short = ← Joc
back-to-game = Înapoi la joc
copy-link = Copiază linkul
notice-dismiss = Închide: { $notice }
page-needs-script = Backtrail are nevoie de JavaScript. Activează-l sau deschide acest fișier într-un browser.
page-too-old = Acest browser nu poate rula Backtrail. Are nevoie de WebAssembly și de Chrome 97, Firefox 113, Safari 16.4 sau mai nou.
page-failed = Backtrail s-a oprit din cauza unei erori. Reîncarcă pagina ca să continui de la jocul salvat.

## The start screen

start-motto = Încearcă. Te blochezi. Te întorci. Încearcă iar.
start-lesson = Lecția
start-lesson-about = Vezi cum rezolvă calculatorul o problemă, pas cu pas.
start-sudoku-about = Joacă un joc. Indiciile te ajută când te blochezi.
start-sudoku-continue = Continuă-ți jocul.
start-handheld-about = Joacă-te cu butoanele consolei de buzunar.
start-download = Descarcă jocul
start-load = Încarcă un joc
start-may-be-erased = Jocul este păstrat în acest browser, care îl poate șterge: Safari o face după o săptămână fără vizite.

## Questions and notices

bad-address = Acest link nu funcționează: { $fault }.
ask-replace-game = Ai un Sudoku început. Renunți la el și îl joci pe cel nou?
ask-replace-by-link = Ai un Sudoku început. Renunți la el și îl joci pe cel din link?
ask-replace-save = Înlocuiești jocul și cei mai buni timpi cu cei din acest fișier?
ask-keep = Îl păstrez pe al meu
ask-replace = Înlocuiește
ask-copy = Acest browser nu lasă pagina să copieze. Copiază de aici.
ask-paste = Lipește aici jocul tău sau un link către el.
notice-wrong-size = Acel fișier nu este un joc salvat, care are exact 1.024 de octeți. Jocul tău a rămas la fel.
notice-wrong-header = Acel fișier este deteriorat sau nu provine din Backtrail. Jocul tău a rămas la fel.
notice-loaded = Jocul a fost încărcat.
notice-too-long = Acel text este prea lung. Limita este de { $most } de octeți.
notice-unplayable = Consola a renunțat să verifice acel joc. Jocul tău a rămas la fel.
notice-empty-save = Acel fișier nu conține niciun joc și niciun record. Jocul tău a rămas la fel.
notice-newer-save = Acel fișier provine dintr-un Backtrail mai nou și nu poate fi deschis. Jocul tău a rămas la fel.
notice-needs-core = Sudoku mare are nevoie de nucleul de pe calculator. Cu --firmware, joacă pe consolă.
notice-storage-denied = Acest browser nu lasă pagina să păstreze jocul. Ca să-l păstrezi, mergi Acasă și alege Descarcă jocul.
notice-storage-full = Acest browser nu mai are loc pentru joc. Ca să-l păstrezi, mergi Acasă și alege Descarcă jocul.
notice-other-tab-saved = Altă filă a salvat alt joc, așa că acesta nu este păstrat. Ca să-l păstrezi, mergi Acasă și alege Descarcă jocul.
notice-set-aside = Jocul salvat era deteriorat. A fost pus deoparte și începi de la zero.
notice-two-tabs = Backtrail este deschis și în altă filă. Au același joc.
notice-game-from-other-tab = Jocul a continuat în altă filă și acum este la zi și aici.
notice-copied = Copiat.
notice-no-full-screen = Acest browser nu are ecran complet.
notice-inside-an-app = Dacă nu se întâmplă nimic, deschide pagina într-un browser. O aplicație de chat nu poate tipări sau descărca.
notice-full-screen-failed = Ecranul complet nu este disponibil: { $cause }
notice-file-saved = S-a salvat { $file }
notice-file-not-read = Nu se poate citi { $file }: { $cause }
notice-file-not-saved = Nu s-a salvat: { $cause }
notice-not-saving = Jocul nu se salvează: { $cause }
notice-damaged-save = Salvarea deteriorată a fost păstrată ca { $file }
notice-no-display = Nu s-a găsit un ecran grafic, așa că joci în terminal

## What is wrong with a link or an option. Each goes into a longer sentence

address-too-long = are mai mult de { $most } de caractere
address-unknown = nu există nimic cu numele { $name }
address-puzzle-or-seed = un Sudoku are fie puzzle, fie level și seed
option-not-a-number = { $option } trebuie să fie un număr de la { $least } la { $most }, nu { $value }
option-not-a-choice = { $option } trebuie să fie unul dintre { $known }, nu { $value }
option-empty = { $option } este gol
option-twice = { $option } apare de două ori
option-unknown = { $name } nu are opțiunea { $option }
option-unknown-problem = problema trebuie să fie una dintre { $known }, nu { $value }
option-unsuited = { $strategy } nu se potrivește cu { $problem }, unde nivelurile se completează în ordine
option-bad-choices = { $option } trebuie să conțină alegeri fără conflicte, nu { $value }
option-nothing-left = given nu lasă nimic de căutat
option-fixed-order = valorile acestei probleme nu pot primi altă ordine

## What is wrong with a Sudoku. Each goes into a longer sentence

puzzle-not-found = { $text } nu este un Sudoku cu 81 de căsuțe
puzzle-no-solution = acel Sudoku nu are soluție
puzzle-repeats = acel Sudoku nu are soluție, fiindcă repetă cifra { $digit } de pe linia { $row }, coloana { $column }
puzzle-several-solutions = acel Sudoku are mai multe soluții
puzzle-full = acel Sudoku nu are nicio căsuță goală

## The reader of puzzles. The $cause of broken JSON or XML is in English

reader-line = rândul { $line }: { $cause }
reader-advice = scrie jocul ca un rând de 81 de căsuțe (53..7....6..195 și așa mai departe) sau ca nouă rânduri de câte nouă (53..7....), cu un punct pentru fiecare căsuță goală
reader-no-puzzle = nu s-a găsit niciun joc; { $advice }
reader-unknown-layout = această așezare nu poate fi citită; { $advice }
reader-cell-count = un Sudoku are 81 de căsuțe, nu { $count }
reader-row-width = o linie are 9 căsuțe, nu { $count }
reader-row-count = un Sudoku are 9 linii, nu { $count }
reader-run-together = liniile lipite ({ $count }) nu pot fi împărțite în jocuri; pune un titlu înaintea fiecăruia
reader-ambiguous-rows = nu se știe care rânduri goale sunt linii ale jocului; scrie 0 în ele sau încearcă --layout grids
reader-symbol = { $symbol } nu este nici cifră, nici căsuță goală (0 . _ * x - ?)
reader-several-on-a-line = mai multe jocuri sunt pe același rând; desparte-le sau numește "puzzle" coloana potrivită
reader-rounded = o foaie de calcul a rotunjit jocul ca pe un număr; importă coloana lui ca text
reader-missing = înregistrarea și-a pierdut jocul
reader-pencil-marks = din notițe sau candidați nu se văd cifrele date; exportă-le ca 81 de căsuțe
reader-solo-id = un ID de joc din Solo nu poate fi citit; alege Copy în Solo și lipește grila
reader-not-text = rândul { $line }: nu este text; salvează foile de calcul ca CSV, iar alte fișiere ca UTF-8
reader-too-long = rândul { $line } are peste 1 MB sau începe o valoare atât de lungă
reader-broken-json = rândul { $line }: { $cause }; încearcă --layout text
reader-unclosed = se termină înaintea etichetei sau a parantezei de închidere

## The lesson: kinds of step

event-ready = Start
event-place = Plasare
event-conflict = Conflict
event-backtrack = Revenire
event-solution = Soluție
event-the-end = Sfârșit
event-stopped = Oprită

## The lesson: a step in a sentence. $choice is such as "Row 2, column 3", and $level such as "Row 2"

step-given-kept = Alegerile tale rămân, iar căutarea completează restul.
kept-choices = Se păstrează aceste alegeri: { $choices }.
kept-many-choices = Alegeri păstrate: { $count }.
step-safe = { $choice }: niciun conflict, deci rămâne.
step-untested = { $choice }: forța brută o păstrează fără să o testeze.
step-conflict = { $choice }: { $reason }.
step-whole-vector = Testăm vectorul întreg. { $reason }
step-leaves-no-choice = { $choice }: fără conflict, dar { UNCAPITALISED($level) } ar rămâne fără variante.
step-rules-out =
    { $count ->
        [one] Astfel se elimină { $amount } vector.
        [few] Astfel se elimină { $amount } vectori.
       *[other] Astfel se elimină { $amount } de vectori.
    }
step-backtrack = { $level } nu mai are variante, deci se anulează: { UNCAPITALISED($choice) }.
step-solution = Soluția { $number } este x = { $x }.
step-exhausted = Nu mai este nimic de încercat. Soluții: { $solutions }. Încercări: { $tries }.
step-no-solution = Nu există soluție, iar căutarea a dovedit-o. Încercări: { $tries }.
step-no-solution-with-given = Nicio soluție nu îți păstrează alegerile, iar căutarea a dovedit-o. Încercări: { $tries }.
step-stopped = Oprită la soluția { $solutions }, cum s-a cerut. Mai pot fi și altele. Încercări până acum: { $tries }.

## The lesson: tabs and buttons

lesson-title = { $problem }, { UNCAPITALISED($strategy) }
lesson-board = Desen
lesson-tree = Arbore
lesson-code = Cod
lesson-solutions = Soluții
lesson-compare = Compară
lesson-set-up = Configurează: { $title }
lesson-set-up-key = Configurează (Esc)
lesson-searching = Se caută…
lesson-back = Pasul anterior
lesson-step = Pasul următor
lesson-run = Pornește
lesson-go-on = Continuă
lesson-start-again = De la capăt
lesson-predict = Prezice
lesson-stop-predicting = Fără preziceri
lesson-more = Mai mult
lesson-take-back = Anulează
lesson-finish = Termină de aici
lesson-watch = Privește
lesson-position = Poziția în căutare
lesson-slower = Mai lent
lesson-faster = Mai rapid
lesson-delay = { $milliseconds } ms pe pas
lesson-turbo = Turbo
lesson-to-backtrack = Următoarea revenire
lesson-to-solution = Următoarea soluție
lesson-check = Verifică un răspuns
lesson-print = Tipărește fișa
lesson-download = Descarcă fișa
lesson-save = Salvează fișa
lesson-answers = Răspunsurile fișei

## The lesson: the set-up

set-up-problem = Problema
set-up-title = Setări
set-up-strategy = Strategia
set-up-size = Mărime și soluții
set-up-all = Toate soluțiile
set-up-first = Oprire la soluția { $number }
set-up-less = Mai puțin: { $knob }
set-up-more = Mai mult: { $knob }
set-up-in-order = Cele gri cer niveluri care se pot completa în orice ordine.
set-up-done = Gata
strategy-brute-force = Forță brută
strategy-backtracking = Backtracking
strategy-forward-checking = Verificare anticipată
strategy-fewest-first = Întâi nivelul cu cele mai puține variante
strategy-brute-force-about = Testează doar vectori întregi.
strategy-backtracking-about = Testează fiecare alegere pe loc.
strategy-forward-checking-about = Refuză și o alegere care lasă alt nivel fără niciuna.
strategy-fewest-first-about = În plus, continuă cu nivelul care mai are cele mai puține variante.

## The lesson: panels

counter-tries = Încercări
counter-backtracks = Reveniri
counter-solutions = Soluții
stack-title = Stiva
stack-left = încă { $count }
tree-path = drum
tree-tried = încercat
tree-pruned = tăiat
tree-waiting = urmează
tree-solved = soluție
tree-folded = încercări dedesubt
tree-thousands = { $count }k
tree-millions = { $count }M
tree-pane = Arborele căutării. Plus și minus îl măresc și îl micșorează, iar I, J, K și L îl mută.
tree-part = O căutare lungă se desface pe bucăți. Aici sunt pașii { $first }–{ $last }.
tree-whole = Tot arborele
tree-follow = Urmărește
tree-fold = Strânge
tree-zoom-in = Mărește
tree-zoom-out = Micșorează
tree-left = Privește la stânga
tree-right = Privește la dreapta
tree-up = Privește în sus
tree-down = Privește în jos
tree-too-large = Arborele este prea mare pentru a fi salvat. Limita de încercări: { $most }; de mărime: { $megabytes } MB. Oprește căutarea la o soluție mai devreme sau micșorează problema.
lesson-both = Ambele
lesson-save-tree = Salvează arborele (SVG)
lesson-save-step = Salvează pasul (PNG)
solutions-earlier = Soluțiile dinainte
solutions-later = Soluțiile următoare
find-open = Caută
find-field = Numărul unei soluții sau valorile ei
find-ask = Scrie numărul unei soluții sau valorile ei, cu spații între ele.
find-go = Mergi acolo
find-no-such = Nicio soluție nu are acest număr. Soluții: { $count }.
find-no-such-yet = Nicio soluție nu are acest număr până la pasul { $steps }. Soluții până acolo: { $count }.
find-not-reached = Dar această căutare nu ajunge la ea.
find-later = Dar nu este găsită până la pasul { $steps }.
compare-open-tries = Neeliminate
compare-placements = Plasări
compare-bars = O bară numără încercările care nu au fost eliminate dinainte.
compare-beyond = (bara, înmulțită cu { $times })
compare-entry = { $strategy }: { $tries }. Neeliminate: { $open }. Plasări: { $placements }.
compare-covered = Vectori testați sau eliminați până la acest pas: { $covered } din { $all }
solutions-none-yet = Niciuna până acum
solutions-entry = Soluția { $number }: { $x }
solutions-best = ★ Cea mai bună
solutions-best-so-far = ★ Cea mai bună dintre acestea
compare-for-all = Efortul pentru toate soluțiile. Atinge una ca să o vezi.
compare-for-all-kept = Efortul pentru toate soluțiile care îți păstrează alegerile.
compare-for-first = Efortul până la soluția { $number }. Atinge una ca să o vezi.
compare-for-first-kept = Efortul până la soluția { $number }, cu alegerile tale păstrate.
compare-more-than = peste { $tries }

## The lesson: the code, and its comments

code-yes = da
code-no = nu
code-passes-over = k sare peste nivelurile completate de tine.
code-not-yet = nu încă
code-loop = Pseudocod iterativ
code-pseudocode = Pseudocod
code-field = Programul întreg
code-recursion = Pseudocod recursiv
code-choose = Cod: { $syntax }. Schimbă-l, copiază-l sau descarcă-l
code-copy = Copiază
code-download = Descarcă
code-only-at-the-end = Forța brută verifică valid(k) la fiecare nivel, dar abia când x este întreg.
code-also-ahead = valid(k) este fals și dacă un nivel gol rămâne fără variante bune.
code-reordered = Următorul k este nivelul cu cele mai puține.
code-is-plain = Programul face backtracking de la început și doar acea căutare îi marchează liniile.
code-if = dacă { $condition } atunci
code-keywords = dacă atunci altfel cât timp execută pentru fiecare returnează scrie și sau non adevărat fals
code-else = altfel
code-while = cât timp k > 0 execută
code-for = pentru { $name } ← { $first }, { $last } execută
code-for-down = pentru { $name } ← { $first }, { $last }, −1 execută
code-for-each-value = pentru x[k] ← fiecare valoare execută
code-for-filled = pentru fiecare i ≠ k completat execută
code-for-some-i = { $condition } pentru un i < k
code-next-value = x[k] ← următoarea valoare
code-none-left = nu mai este niciuna
code-return = returnează { $value }
code-output = scrie x
code-true = adevărat
code-false = fals
code-and = și
code-or = sau
code-not = non
code-valid = Condițiile de continuare
code-total = { $total }, pe pozițiile de la 1 la k
code-first = câte soluții se scriu
code-from-one = Listele se numără de la 1, deci elementul 0 nu se folosește.
code-words = cum se scrie fiecare valoare
code-walk = { $name }[k] arată unde duce mutarea k
code-best = cea mai bună soluție de până acum
code-returned = back({ $k }) nu mai are valori și se încheie
code-accepted = nicio regulă nu respinge x[{ $k }]
code-refusals = O încercare este respinsă pentru oricare dintre acestea: { $rules }.

## The lesson: Predict, Your turn and Check an answer

predict-question = Ce urmează?
predict-no-question = Nimic de ghicit aici.
predict-right = ✓ Corect!
predict-wrong = ✗ Nu „{ $guess }”.
predict-score = Corecte: { $right } din { $asked }.
turn-tap = Atinge desenul ca să alegi.
turn-next = Urmează: { $level }.
turn-fine = { $choice }: niciun conflict.
turn-take-back = Anulează sau încearcă altceva.
turn-stuck = { $level } nu mai are nicio variantă bună. Anulează ceva.
turn-solved = Ai găsit o soluție: x = { $x }.
check-ask = Atinge sau scrie răspunsul. Câte valori: { $count }.
check-field = Răspunsul tău
check-solution = { $x } este o soluție.
check-reordered = { $x } este soluție, fiindcă ordinea nu contează. Backtracking o scrie ca { $sorted }.
check-all = Toate răspunsurile sunt soluții: { $count }.
check-clash = { $x } nu este o soluție. { $reason }
check-too-short =
    Niciun conflict până acum, dar răspunsul are { $given } din cele { $needed } { $needed ->
       *[few] numere
        [other] de numere
    }.
check-too-long =
    Răspunsul are { $given } { $given ->
       *[few] numere
        [other] de numere
    }, dar „{ $title }” cere { $needed }.
check-unreadable = Nu se poate citi: { $fault }. { $meaning }

## The worksheet

worksheet-answers = Răspunsuri
worksheet-name = Nume: ______________________________
worksheet-table = 1. Continuă căutarea, câte un pas pe fiecare rând.
worksheet-steps = Fiecare pas este unul dintre: { $kinds }. La o revenire se trece alegerea care este anulată. Soluția are rândul ei, după ultima plasare.
worksheet-draw = 2. Completează arborele acestor pași. Taie fiecare alegere respinsă și unește fiecare alegere bună cu caseta de sub ea.
worksheet-count = 3. În acești pași: încercări { $tries }, reveniri { $backtracks }, soluții { $solutions }.
worksheet-step = Pas
worksheet-outcome = Ce se întâmplă
worksheet-after = x după pas

## Queens

queens-name = Dame
queens-title = { $n } dame
queens-task = Punem câte o damă pe fiecare linie, fără ca două să fie pe aceeași coloană sau diagonală.
queens-meaning = x[k] este coloana damei de pe linia k.
queens-level = Linia { $row }
queens-choice = coloana { $column }
queens-same-column = dama de pe linia { $row } este pe aceeași coloană
queens-same-diagonal = dama de pe linia { $row } este pe aceeași diagonală
queens-new = nouă
queens-rotation = #{ $number } rotită
queens-reflection = #{ $number } oglindită

## Permutations

permutations-name = Permutări
permutations-title = Permutări de { $n }
permutations-task = Așezăm în șir numerele de la 1 la { $n }, fiecare o singură dată.
permutations-meaning = x[k] este numărul de pe poziția k.
permutations-level = Poziția { $position }
permutations-choice = numărul { $number }
permutations-used = numărul este deja pe poziția { $position }
permutations-positions = Poziții
permutations-not-used = Numere încă nefolosite

## Subset sum

subset-sum-name = Sumă dată
subset-sum-title = Suma { $target }
subset-sum-task = Alegem dintre { $items } câteva numere cu suma { $target }.
subset-sum-meaning = x[k] este 1 dacă luăm elementul k și { $left } dacă îl lăsăm.
subset-sum-level = Elementul { $number } ({ $item })
subset-sum-taken = luat
subset-sum-left = lăsat
subset-sum-take-it = Îl iau
subset-sum-leave-it = Îl las
subset-sum-too-much = suma ar fi { $sum }, mai mare decât { $target }
subset-sum-too-little = suma ar ajunge cel mult la { $sum }, mai puțin decât { $target }
subset-sum-item = elementele
subset-sum-rest = suma elementelor de după fiecare
subset-sum-out-of-reach = suma cerută nu mai poate fi atinsă
subset-sum-items = Elemente: { $count }
subset-sum-target = Ținta: { $target }
subset-sum-sum = Suma: { $sum }
subset-sum-key = În x: 1 = luat, 0 = lăsat
subset-sum-to-come = Rămas: { $sum }
subset-sum-too-many = pot fi cel mult { $most } elemente, nu { $count }
subset-sum-impossible = ținta { $target } este mai mare decât toate elementele la un loc, care fac { $sum }
subset-sum-no-target = elementele proprii au nevoie și de o țintă (target)

## Map colouring

colouring-name = Colorare
colouring-title = Hartă în { $colours } culori
colouring-task = Dăm fiecărei regiuni una din { $colours } culori, fără ca două vecine să o aibă pe aceeași.
colouring-meaning = x[k] este culoarea regiunii k: { $key }.
colouring-level = Regiunea { $region }
colouring-named-level = Regiunea { $region } ({ $name })
colouring-same = vecina ei, regiunea { $region }, are această culoare
colouring-same-named = vecina ei, { $name }, are această culoare
colouring-border = 1 unde două regiuni sunt vecine
colouring-neighbour = o vecină are această culoare
colouring-colours = { $colours } culori
colouring-bad-edge = o muchie unește două regiuni diferite de la 1 la { $most }, ca în 1-2, nu ca { $value }
colouring-yellow = galben
colouring-blue = albastru
colouring-pink = roz
colouring-green = verde
colouring-western-australia = Australia de Vest
colouring-northern-territory = Teritoriul de Nord
colouring-south-australia = Australia de Sud
colouring-queensland = Queensland
colouring-new-south-wales = Noul Wales de Sud
colouring-victoria = Victoria
colouring-tasmania = Tasmania

## The knight's tour

knight-name = Săritura calului
knight-title = Calul pe { $n }×{ $n }
knight-task = Calul pleacă din colț și trebuie să treacă o singură dată prin fiecare pătrat.
knight-meaning = x[k] este săritura a k-a. Săritura 1 este două în sus și una la dreapta, iar 2–8 urmează în sens orar.
knight-level = Mutarea { $number }
knight-choice = săritura { $number } ({ $rows } { $vertical }, { $columns } { $horizontal })
knight-up = sus
knight-down = jos
knight-left = stânga
knight-right = dreapta
knight-off-the-board = ar ieși de pe tablă
knight-visited = calul a fost deja acolo
knight-at-the-start = acela este primul pătrat
knight-row = câte linii coboară fiecare mutare
knight-column = câte coloane merge la dreapta fiecare mutare

## The maze

maze-name = Labirint
maze-title = Labirint de { $n }×{ $n }
maze-task = Găsește drumurile de la cerc la stea care nu trec de două ori prin același pătrat. Cel mai scurt este cel mai bun.
maze-meaning = x[k] este mutarea a k-a: 1 sus, 2 dreapta, 3 jos, 4 stânga.
maze-labelled-meaning = x[k] este mutarea a k-a: ↑, →, ↓ sau ←.
maze-arrived = drumul a ajuns deja la stea
maze-outside = ar ieși din labirint
maze-wall = acolo este un zid
maze-visited = drumul a trecut deja pe acolo
maze-walls = 1 pentru zid
maze-moves =
    { $count } { $count ->
       *[few] mutări
        [other] de mutări
    }
maze-bad-size = un labirint are de la { $least } la { $most } linii, nu { $side }. Scrie-l ca în 001,101,100
maze-bad-row = linia { $row } a labirintului trebuie să aibă { $side } cifre, 0 pentru liber și 1 pentru zid, nu { $value }
maze-closed = primul și ultimul pătrat sunt capetele labirintului și nu pot fi ziduri

## A problem's data

data-walls = Pune zidurile
data-walls-example = Atinge un pătrat ca să pui acolo un zid sau ca să îl iei.
data-wall = Zid pe linia { $row }, coloana { $column }
data-items = Scrie elementele
data-items-example = Scrie elementele, apoi = și suma cerută, ca în 2, 4, 9 = 13.
data-borders = Schimbă harta
data-borders-example = Alege o hartă sau scrie ce regiuni sunt vecine, ca în 1-2, 2-3. Pe harta orașului, strategiile diferă.
data-australia = Australia
data-town = Oraș
data-unreadable = Nu se poate folosi: { $fault }.

## Sudoku, as a problem of the lesson

blanks-task = Completăm căsuțele goale, fără ca o cifră să se repete pe o linie, pe o coloană sau într-un careu.
blanks-meaning = x[k] este cifra din a k-a căsuță goală, în ordinea citirii.
blanks-unit = { $unit }[k] este al căsuței goale k
blanks-given = in_{ $unit }[u][d] este 1 dacă cifra d este dată în u
blanks-level = Linia { $row }, coloana { $column }
blanks-choice = cifra { $digit }
blanks-count = Căsuțe goale: { $count }
blanks-repeats = acel Sudoku repetă cifra { $digit } de pe linia { $row }, coloana { $column }
blanks-changed = cifra dată de pe linia { $row }, coloana { $column } a fost schimbată
blanks-its-row-has-that-digit = cifra apare deja pe linie
blanks-its-column-has-that-digit = cifra apare deja pe coloană
blanks-its-box-has-that-digit = cifra apare deja în careu

## The large Sudoku: names

sudoku-cell = linia { $row }, coloana { $column }
sudoku-row = linia { $row }
sudoku-column = coloana { $column }
sudoku-easy = Ușor
sudoku-medium = Mediu
sudoku-hard = Greu
sudoku-expert = Expert
sudoku-top-left-box = careul din stânga sus
sudoku-top-middle-box = careul de sus
sudoku-top-right-box = careul din dreapta sus
sudoku-middle-left-box = careul din stânga
sudoku-centre-box = careul din centru
sudoku-middle-right-box = careul din dreapta
sudoku-bottom-left-box = careul din stânga jos
sudoku-bottom-middle-box = careul de jos
sudoku-bottom-right-box = careul din dreapta jos

## The large Sudoku: buttons and menus

sudoku-menu = Meniu
sudoku-game = Joc
sudoku-help = Ajutor
sudoku-level = Nivel
sudoku-time = Timp
sudoku-resume = Continuă
sudoku-cancel = Renunță
sudoku-clues = Jocul tău. Cifre date: { $count }
sudoku-digit = Cifra { $digit }, rămase: { $left }
sudoku-left = încă { $left }
sudoku-all-in = gata
sudoku-blank = Goală
sudoku-undo = Anulează
sudoku-redo = Refă
sudoku-notes = Notițe
sudoku-hint = Indiciu
sudoku-back = Înapoi
sudoku-skip = Sari
sudoku-to-digit = La cifră
sudoku-paste = Lipește
sudoku-clear = Golește
sudoku-play = Joacă
sudoku-new-game = Joc nou
sudoku-best-times = Recorduri
sudoku-show-candidates = Arată candidații
sudoku-check = Verifică cifrele
sudoku-digit-first = Întâi cifra
sudoku-watch = Urmărește căutarea
sudoku-restart = De la capăt
sudoku-copy = Copiază
sudoku-choose = Alege un nivel sau adu un joc al tău.
sudoku-paste-one = Lipește un joc
sudoku-type-one = Scrie unul
sudoku-copy-what = Copiază jocul, poziția cu cifrele tale sau un link către joc.
sudoku-puzzle = Jocul
sudoku-position = Poziția
sudoku-link = Linkul
sudoku-restart-asks = Iei jocul de la capăt? Cifrele și notițele tale se vor șterge, iar jocul nu va conta pentru recorduri.
sudoku-forfeit-asks = Cu ajutor, acest joc nu va conta pentru recorduri.
sudoku-forfeit = Ajută-mă
sudoku-no-time = încă niciunul
sudoku-unranked = Jocurile aduse de tine, cele reluate și cele cu indicii, cu verificare sau cu căutare urmărită nu contează.

## The large Sudoku: what it says

sudoku-empty = goală
sudoku-given = { $digit }, dată
sudoku-wrong = { $digit }, greșită
sudoku-cell-holds = { CAPITALISED($cell) }: { $content }
sudoku-noted = notițe { $digits }
sudoku-possible = candidați { $digits }
sudoku-begin = Alege o căsuță, apoi o cifră.
sudoku-digit-then-cells = Alege o cifră, apoi căsuțele ei.
sudoku-noting = Scrii notițe: o cifră adaugă sau șterge o notiță.
sudoku-not-kept = Salvarea ta provine dintr-un Backtrail mai nou, așa că acest joc nu este păstrat.
sudoku-typing = Scrie cifrele date, linie cu linie, cu Goală pentru o căsuță goală. Apoi alege Joacă.
sudoku-paused = Pauză. Ceasul s-a oprit.
sudoku-solved = Rezolvat în { $time }!
sudoku-best = Este recordul tău la acest nivel.
sudoku-best-stands = Recordul tău la acest nivel este { $time }.
sudoku-well-done = Bravo!
sudoku-all-right = Nicio greșeală până acum.
sudoku-one-wrong = Cifra { $digit } din { $cell } este greșită.
sudoku-many-wrong = Cifre greșite: { $count }. Sunt marcate.
sudoku-given-is-fixed = O cifră dată nu se poate schimba.
sudoku-note-on-digit = Notițele se scriu în căsuțe goale.
sudoku-undone = Anulat.
sudoku-redone = Refăcut.
sudoku-no-undo = Nu este nimic de anulat.
sudoku-no-redo = Nu este nimic de refăcut.
sudoku-clash = Cifra { $digit } apare deja în { $unit }.
sudoku-not-read = Acel text nu poate fi jucat: { $fault }.
sudoku-flawed = { CAPITALISED($fault) }. Verifică cifrele date.
sudoku-last-cell = Aceea a fost ultima căsuță. Alege Joacă sau o căsuță de schimbat.
sudoku-suspect = { $digit }, marcată
sudoku-suspects =
    { CAPITALISED($fault) }. { $count ->
        [one] Fără cifra marcată ar avea una.
       *[other] Fără oricare dintre cifrele marcate ar avea una.
    }

## The large Sudoku: hints. A $unit is a row, a column or a box

hint-mistake = O greșeală
hint-dead-end = Cifra { $digit } din { $cell } încă nu încalcă nicio regulă, dar duce într-o fundătură.
hint-ringed = Cifrele încercuite exclud restul.
hint-earlier = Cifrele gri au fost tăiate mai devreme.
hint-erase = Șterge-o
hint-why = Arată-mi
hint-proof = De ce?
hint-next = Înainte
hint-enter = Scrie { $digit }
hint-marked = Marcate: { $cells }.
hint-struck = Tăiate: { $digits }.
hint-digit-in = { $digit } în { $cell }
hint-look = Unde să te uiți
hint-next-digit = Următoarea cifră
hint-summary =
    Cifra din { $cell } este { $digit }. Demonstrația are { $steps ->
        [one] un pas
        [few] { $steps } pași
       *[other] { $steps } de pași
    }.
hint-look-in-unit = În { $unit }, cifra { $digit } are un singur loc. Îl găsești?
hint-look-at-cell = În { $cell } se potrivește o singură cifră. O găsești?
hint-last-blank = În { $unit } a rămas o singură căsuță goală, iar cifra care lipsește este { $digit }.
hint-one-place = În { $unit }, cifra { $digit } nu poate sta în nicio altă căsuță goală, deci stă în { $cell }.
hint-one-digit = Toate cifrele în afară de { $digit } sunt excluse în { $cell }.
hint-locked = În { $unit }, cifra { $digit } încape doar în căsuțele marcate, aflate toate în { $crossed }. Deci în rest { $crossed } nu are { $digit }.
hint-naked = Căsuțele marcate pot avea doar { $all }, deci împreună folosesc toate aceste cifre. Nicio altă căsuță din { $unit } nu poate fi { $any }.
hint-hidden = În { $unit }, cifrele { $digits } încap doar în căsuțele marcate. Le ocupă pe toate, deci nicio altă cifră nu poate sta acolo.
hint-fish = În { $units }, cifra { $digit } încape doar în căsuțele marcate. Deci { $crossed } își primesc cifra { $digit } acolo și nicăieri altundeva.
hint-wing = În { $cell } este { $x } sau { $y }. Oricum, una dintre celelalte două căsuțe marcate trebuie să fie { $z }. Deci nicio căsuță de pe o linie, coloană sau careu cu amândouă nu poate fi { $z }.
hint-take-back = Încercarea cu { $digit } în { $cell } duce într-o fundătură. Așa că tăiem acel { $digit }.
hint-given-away = Nu s-a găsit un motiv pentru nicio cifră. Soluția are { $digit } în { $cell }.
technique-hidden-single = Un singur loc
technique-naked-single = O singură cifră
technique-pointing = Aliniere în careu
technique-claiming = Grupare în careu
technique-naked-pair = Pereche vizibilă
technique-hidden-pair = Pereche ascunsă
technique-naked-triple = Triplet vizibil
technique-hidden-triple = Triplet ascuns
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-xy-wing = XY-Wing
technique-backtrack = Revenire
technique-given-away = Cifră dezvăluită
chain-try = Încearcă o cifră
chain-follow = Urmează firul
chain-stuck = Fundătură
chain-suppose = Niciun tipar nu ajută aici, așa că încercăm ceva. Presupunem că în { $cell } este { $digit } și vedem ce urmează.
chain-one-digit = Atunci în { $cell } nu mai poate fi { $lost }. Rămâne doar { $digit }.
chain-one-place = Atunci { $unit } își pierde celelalte locuri pentru { $digit }. Rămâne doar { $cell }.
chain-no-digit = Dar atunci în { $cell } nu mai poate fi { $lost } și nu rămâne nicio cifră.
chain-no-place = Dar atunci { $unit } își pierde toate locurile pentru { $digit }.
chain-taken = Un loc are deja o cifră presupusă.
chain-take-back = Așa că luăm totul înapoi.

## The handheld. Its LCD is always in English

handheld-up = Sus
handheld-down = Jos
handheld-left = Stânga
handheld-right = Dreapta
handheld-select = Alege
handheld-back = Înapoi
handheld-cell = Linia { $row }, coloana { $column }: { $digit }.
handheld-solutions = Soluții: { $solutions }.
legend-home = ← Acasă
legend-arrows = Săgeți
legend-keys = Taste: săgeți, Enter, Esc, A S D F. În Sudoku: 1–9, 0 șterge, U anulează, R refă, H indiciu, N notițe
legend-digit = o cifră
legend-erase = șterge
legend-undo = anulează
legend-redo = refă
legend-hint = indiciu
legend-notes = notițe
legend-screenshot = captură

## The command `sudoku explain`. $losers are the cells that lose a candidate

explain-puzzle = Jocul: { $cells } ({ UNCAPITALISED($level) })
explain-solution = Soluția: { $cells }
explain-box = careul { $number }
explain-one-place = { $unit } mai are un singur loc pentru { $digit }, deci { $cell } este { $digit }.
explain-one-digit = toate celelalte cifre sunt excluse, deci { $cell } este { $digit }.
explain-locked = în { $unit }, { $digit } trebuie să stea în { $cells }, deci în rest { $crossed } nu are { $digit }. Astfel cifra se elimină din { $losers }.
explain-naked =
    { $cells } pot fi doar { $digits }, deci în rest { $unit } nu are niciuna dintre cele { $count ->
        [2] două
       *[other] trei
    }. Astfel ele se elimină din { $losers }.
explain-hidden = în { $unit }, { $digits } încap doar în { $cells }, deci nicio altă cifră nu poate sta acolo.
explain-fish = în { $units }, { $digit } încape doar în { $crossed }, deci fiecare dintre acestea își are cifra { $digit } acolo. Astfel cifra se elimină din { $losers }.
explain-wing = { $pivot } este { $x } sau { $y }. Dacă este { $x }, atunci { $first } este { $z }; dacă este { $y }, atunci { $second } este { $z }.
explain-either-way = Oricum, { $z } se elimină din { $losers }.
explain-suppose = Lanț: presupunem că { $cell } este { $digit }.
explain-link = Cu { $causes }, { $claim }.
explain-digit-at = { $digit } în { $cell }
explain-only-digit = { $cell } poate fi doar { $digit }
explain-only-place = { $unit } mai are un singur loc pentru { $digit }, în { $cell }
explain-no-digit = { $cell } nu mai are nicio cifră
explain-no-place = { $unit } nu mai are niciun loc pentru { $digit }
explain-take-back = Este imposibil, așa că luăm totul înapoi: { $cell } nu este { $digit }.
explain-given-away = Prea greu: nu a mai rămas niciun pas simplu. Soluția are { $digit } în { $cell }.
explain-repeats = { $digit } se repetă în { $unit }, în { $cells }

## A problem of one's own

own-name = Problema ta
own-task = Căutăm toți vectorii de lungime { $length } care respectă regulile.
own-task-of-lengths = Căutăm toți vectorii de lungime între { $shortest } și { $longest } care respectă regulile.
own-largest = Cel mai bun are { $score } maxim.
own-smallest = Cel mai bun are { $score } minim.
own-meaning = x[k] este valoarea de pe poziția k.
own-order = Valorile se încearcă în ordinea: { $values }.
own-choice = valoarea { $value }
own-reason = { $reason } ({ $facts })
own-goal-missed = scopul nu este atins
own-caption = scor { $score }
step-score = Are { $score }.
step-a-score = scorul { $score }
step-best = Cea mai bună este x = { $x }, cu { $score }.
step-best-so-far = Cea mai bună de până acum este x = { $x }, cu { $score }.
step-best-kept = Cu alegerile tale, cea mai bună este x = { $x }, cu { $score }.
step-failed = O eroare a oprit căutarea.
step-extended-anyway = { $choice }: forța brută testează acest vector și îl prelungește oricum.
step-no-longer-solution = Alegerile tale sunt o soluție și niciuna mai lungă nu le păstrează. Încercări: { $tries }.
turn-may-go-on = Poți continua spre una mai lungă.
check-goal-missed = Niciun conflict până acum, dar scopul nu este încă atins.
notice-rules-reloaded = Regulile au fost recitite.
notice-rules-kept = Regulile rămân cum erau: { $fault }.

## Choosing a problem, and writing one

chooser-title = Alege o problemă
set-up-choose = Alege o problemă: { $problem }
set-up-rules = Schimbă regulile
ask-replace-rules = Ai scris deja regulile tale. Le înlocuiești?
editor-keep = Le păstrez pe ale mele
editor-field = Regulile problemei
editor-title = Regulile tale
editor-examples = Exemple
editor-error-place = Locul erorii
editor-line = Linia
editor-effect = Ce face
editor-refuses = Respinge { $count }, întâi { $x }.
editor-idle = Nu respinge nimic: soluțiile sunt aceleași și fără ea.
editor-idle-so-far = Nu a respins nimic până acum.
editor-search = Caută
editor-copy = Copiază
editor-add = Adaugă o regulă: { $rule }
editor-hint = x[k] este valoarea încercată, iar x[i] fiecare dintre cele dinainte. O regulă spune ce trebuie să fie adevărat.
editor-hint-window = Scrie regulile în orice editor. Apoi lipește-le aici sau trage fișierul peste această fereastră.
editor-error = { CAPITALISED($error) }
editor-solutions = Soluții: { $count }.
editor-solutions-so-far = Soluții: cel puțin { $count }.
editor-none = Nicio soluție nu respectă aceste reguli. Ce e adevărat doar la sfârșit, ca o sumă exactă, se scrie cu goal, nu cu rule.
editor-none-yet = Nicio soluție până acum. Încercări: { $tries }.
common-all-different = Distincte
common-increasing = Crescătoare
common-sum = Sumă
common-at-most = Cel mult…
common-exactly = Exact…
check-ask-values = Atinge sau scrie valorile din răspunsul tău.
lesson-more-values = Alte valori

## A condition with its values. $left and $right are such as "x[2] = 3"

text-is-equal = { $left } este egal cu { $right }
text-is-not-equal = { $left } nu este egal cu { $right }
text-is-less = { $left } este mai mic decât { $right }
text-is-not-less = { $left } nu este mai mic decât { $right }
text-is-greater = { $left } este mai mare decât { $right }
text-is-not-greater = { $left } nu este mai mare decât { $right }
text-is-in = { $item } este printre { $among }
text-is-not-in = { $item } nu este printre { $among }
text-is-prime = { $number } este prim
text-is-not-prime = { $number } nu este prim
text-is-not-known = { $found } nu se cunoaște la poziția { $k }

## What is wrong with a problem's text. Its keywords, such as "rule", stay in English

text-line = linia { $line }: { $cause }
text-too-long = un text poate avea cel mult { $most } de caractere
text-unknown-line = o linie începe cu title, task, let, values, length, rule, goal, maximise, minimise sau picture, nu cu { $word }
text-line-twice = linia { $line } a stabilit deja acest lucru. Păstrează una dintre ele
text-no-values = lipsesc valorile. Scrie-le ca în: values 1..4
text-no-length = lipsește lungimea. Adaugă o linie ca: length 3, sau pentru orice lungime până la 4: length 1..4
text-too-many-values = o poziție poate avea cel mult { $most } de valori
text-too-many-positions = pot fi cel mult { $most } de poziții
text-value-twice = { $found } apare de două ori printre valori. Păstrează una
text-bad-word = { $found } nu este o valoare. O valoare nu are spații, iar între valori se pun virgule
text-bad-length = o lungime este între 1 și { $most }, nu { $found }
text-length-down = lungimea mai mică se scrie prima: { $longest }..{ $shortest }
text-length-differs = fiecare linie de valori dă o poziție, deci lungimea este { $count }. Șterge această linie
text-unknown-picture = imaginea este board, tiles sau word
text-bad-board = pe tablă, valorile sunt coloane de la 1 la { $most }
text-open-quote = ghilimelele nu se închid. Pune altele după cuvânt
text-unknown-sign = { $sign } nu înseamnă nimic aici. Semnele sunt + - * / % == != < <= > >=, cu and, or, not
text-missing = linia se termină prea devreme: lipsește { $wanted }
text-unexpected = aici trebuie { $wanted }, nu { $found }
text-an-operator = un semn ca * sau ==, ori sfârșitul liniei
text-a-value = un număr, un nume sau x[k]
text-a-name = un nume, ca în let n = 4
text-name-taken = { $found } are deja un înțeles. Alege alt nume
text-unknown-name = { $found } nu este un nume. Ca să fie, adaugă o linie ca: let { $name } = 4
text-no-if = nu există „if”. Pentru „dacă A, atunci B”, scrie: not (A) or B
text-no-j = „j” variază doar în sum, count, min sau max. Pentru două poziții, folosește i și k: x[i] != x[k]
text-name-in-other-case = { $found } nu este un nume. Majusculele contează: scrie { $name }
text-unquoted-word = { $found } nu este un nume. Pentru valoare, scrie "{ $name }"
text-unknown-function = { $found } nu este o funcție. Există abs, min, max, sum, count, gcd și prime
text-unknown-word = { $found } nu este printre valori: { $known }
text-quoted-number = ghilimelele sunt pentru cuvintele dintre valori. În loc de { $found }, scrie un număr fără ele
text-needs-index = spune care, ca în { $name }[k], sau adună-le cu sum({ $name })
text-needs-one-argument = { $name } primește un singur lucru între paranteze
text-needs-two-arguments = { $name } cere cel puțin două numere, ca în { $name }(x[k], 3)
text-needs-condition = { $found } nu este o condiție. Compară cu ceva, prin == sau <
text-condition-as-value = { $found } este o condiție, dar trebuie o valoare. Ca să numeri unde este adevărată, folosește count(…)
text-needs-number = { $found } este un cuvânt, dar trebuie un număr. O listă dă fiecărui cuvânt un număr, ca în pret[x[k]]
text-needs-word = { $found } este un număr, dar valorile sunt cuvinte. Scrie unul, de exemplu "{ $word }"
text-bad-position = o poziție din x se face din k, i și numere, ca în x[k-1]
text-not-fixed = { $found } se schimbă în timpul căutării. Aici, folosește numere și numele din let
text-i-in-score = i este doar pentru rule sau goal. Ca să parcurgi pozițiile, folosește sum sau count
text-chained = compară câte două lucruri, ca în: 1 < x[k] and x[k] < 5
text-total-in-total = un sum, count, min sau max pe poziții nu poate sta în altul. Scrie-le alăturat
text-huge-number = numărul este prea mare. Până la 18 cifre încap mereu
text-too-deep = parantezele pot avea cel mult { $most } de niveluri
text-too-many-operators = o linie poate avea cel mult { $most } de semne. Împarte-o în mai multe reguli
text-too-much-work = cu această linie, fiecare încercare durează prea mult. Folosește mai puține sum și count sau o lungime mai mică
text-overflow = { $found } nu încape pe 64 de biți. Folosește numere mai mici
text-bad-division = { $found } împarte { $left } la { $right }. Primul trebuie să fie cel puțin 0, iar al doilea cel puțin 1
text-no-item = nu există { $name }[{ $place }]: elementele se numără de la 1 la { $count }
text-no-cell = nu există { $name }[{ $row }][{ $column }]: liniile sunt numerotate de la 1 la { $count }, iar coloanele de la 1 la { $width }
text-negative-division = { $found } împarte { $left } la { $right }, iar limbajele rotunjesc diferit un număr negativ. Dacă semnul nu contează, scrie: { $mended }
text-score-not-known = scorul { $found } folosește o poziție pe care o soluție nu o are. Folosește x[k] pentru ultima poziție sau o lungime fixă
text-needs-two-indices = un tabel cere o linie și o coloană, ca în { $name }[x[k-1]][x[k]]
text-uneven-table = linia { $row } a tabelului are lungimea { $found }, iar prima are { $width }. Fă-le la fel de lungi
text-bad-word-picture = scrise legat, { $short } nu s-ar deosebi de începutul lui { $long }. Șterge această linie
slip-nothing-runs = în { $found }, { $name } rămâne același pentru fiecare termen. Poziția care variază este j. Scrie: { $line }
slip-nothing-runs-bare = { $found } trebuie să parcurgă pozițiile. Pune în el x fără indice, ca în sum(x) sau count(x == 1)
slip-part-of-list = { $found } parcurge doar primele k elemente. Dacă asta vrei, pune în el { $name }[j]. Pentru toată lista, scrie: { $line }
text-no-for = j parcurge singur pozițiile de la 1 la k, deci nu scrie intervalul: sum(x[j]). Doar pentru pozițiile anterioare, scrie x[j-1]
text-no-bars = nu există bare. Scrie abs(x[i] - x[k]) pentru modul și „or” între condiții
text-no-power = nu există ridicare la putere. Înmulțește, ca în x[k] * x[k]
text-list-of-words = o listă conține numere. Pentru câteva cuvinte, scrie-le în regulă, ca în: x[k] in ("a", "e")
report-only-last = Linia { $line } este un goal, deci se verifică doar la ultima poziție. Ce trebuie să fie adevărat la fiecare poziție este un rule.
report-score-of-last = Linia { $line } punctează doar ultima poziție. Ca să le aduni pe toate, scrie ca în sum(c[j][x[j]]).
report-every-try = Linia { $line } este un rule, deci trebuie respectată și de fiecare început. Ce este adevărat doar la sfârșit este un goal.
slip-position-zero = nu există { $found }, fiindcă pozițiile se numără de la 1. Scrie: { $line }
slip-position-beyond = nu există { $found }, fiindcă pozițiile sunt de la 1 la { $length }. Pentru ultima, scrie: { $line }
slip-position-ahead = { $found } nu este încă niciodată completat, fiindcă k este ultima poziție de până acum. Scrie: { $line }
slip-position-never = { $found } nu este niciodată completat când se verifică această linie. Folosește o poziție de la 1 la k, de exemplu x[k-1]
slip-last-untested = { $found } este doar o poziție anterioară, deci ultima nu este verificată niciodată. Scrie: { $line }
slip-word-order = liniile values se contrazic: { $one } vine sau nu înainte de { $other }? Scrie cuvintele în aceeași ordine pe toate liniile, pe prima toate, ca în: values { $words }. O regulă ca x[1] != "{ $word }" exclude un cuvânt de pe o poziție
slip-dash = { $found } nu este un interval: un interval are două puncte. Scrie: { $line }
slip-punctuation = { $found } ar fi un singur cuvânt, cu tot cu semne. Dacă asta vrei, pune-l între ghilimele. Altfel scrie: { $line }
slip-all-different = o regulă este o formulă. Pentru „toate distincte”, scrie: rule x[i] != x[k]
slip-plain-words = o regulă este o formulă, iar cuvintele se scriu după #. De exemplu: x[i] != x[k] (toate distincte), x[k] > x[k-1] (crescător), sum(x) <= 10, count(x == 1) <= 2
report-refused = Linia { $line } a respins { $count }, întâi { $x }.
report-idle = Linia { $line } nu respinge nimic: soluțiile sunt aceleași și fără ea.
report-idle-so-far = Linia { $line } nu a respins nimic până acum.

## The ready-made problems. Each name and reason also goes into a text, so it must be one line

ready-used = este deja folosit
ready-in-order = nu este în ordine crescătoare
ready-too-large = suma este prea mare
ready-same-column = aceeași coloană
ready-same-diagonal = aceeași diagonală
product-name = Produs cartezian
product-task = Formăm toate șirurile de lungime { $p } cu numerele de la 1 la { $n }, care se pot repeta.
arrangements-name = Aranjamente
arrangements-task = Așezăm în șir { $p } dintre numerele de la 1 la { $n }, fără să le repetăm.
combinations-name = Combinări
combinations-task = Alegem { $p } dintre numerele de la 1 la { $n }. Ordinea nu contează.
subsets-name = Submulțimi
subsets-task = Alegem unul sau mai multe dintre numerele de la 1 la { $n }. Ordinea nu contează.
partitions-name = Partițiile unui număr
partitions-task = Scriem { $n } ca sumă de numere pozitive. Ordinea nu contează.
parentheses-name = Paranteze
parentheses-task = Scriem un șir de paranteze care se închid corect. Perechi: { $n }.
parentheses-too-many = s-au deschis prea multe
parentheses-none-open = niciuna nu este deschisă
combination-sum-name = Plata unei sume
combination-sum-task = Obținem suma { $target } din { $items }, folosind fiecare număr de oricâte ori.
knapsack-name = Rucsac
knapsack-task = Obiectele cântăresc { $weights } și valorează { $worths }. Îl luăm (1) sau îl lăsăm (0) pe fiecare, pentru valoarea maximă la o greutate de cel mult { $capacity }.
knapsack-capacity = Capacitate: { $capacity }
knapsack-c = capacitatea
knapsack-w = greutățile
knapsack-v = valorile
knapsack-too-heavy = este prea greu
knapsack-weighs = ar cântări { $weight }, iar rucsacul duce { $capacity }
knapsack-key = greutate · ★ valoare
knapsack-weight = Greutate { $weight } din { $capacity }
knapsack-worth = Valoare { $worth }
knapsack-best = Maximul găsit: ★ { $worth }
knapsack-unequal = fiecare obiect are o greutate și o valoare. Greutăți: { $weights }, valori: { $worths }
salesman-name = Comis-voiajorul
salesman-task = Pornește din orașul 1, vizitează o dată fiecare dintre cele { $n } orașe și întoarce-te. Găsește cel mai scurt traseu.
salesman-distances = distanța dintre fiecare două orașe
salesman-start = traseul nu pornește din orașul 1
salesman-visited = orașul a fost deja vizitat
set-partitions-name = Partițiile unei mulțimi
set-partitions-task = Împarte numerele de la 1 la { $n } în grupe. x[k] este grupa numărului k, iar grupele se numerotează în ordinea apariției.
set-partitions-first = prima grupă nu este grupa 1
set-partitions-skips = se sare peste numărul unei grupe
prime-ring-name = Cercul prim
prime-ring-task = Așază numerele de la 1 la { $n } în cerc, începând cu 1, astfel încât suma oricăror doi vecini să fie număr prim.
prime-ring-start = cercul nu începe cu 1
prime-ring-neighbours = suma a doi vecini nu este număr prim
prime-ring-ends = suma dintre ultimul și primul nu este număr prim

## Reading answers, and marking what a program has printed. A $mistake follows "a program that"

answer-none = Nu am găsit niciun răspuns.
answer-rows = desenul are { $rows } din cele { $needed } linii
answer-bad-row = linia { $row } a tablei trebuie să aibă { $n } pătrate și exact o damă
answer-unreadable = Nu se poate citi: { $fault }.
answer-bad-pairs = perechile nu dau fiecare poziție o singură dată
answer-no-return = traseul nu se termină unde a început
answer-no-item = { $value } nu este un obiect sau apare de prea multe ori
answer-bad-squares = fiecare pătrat are nevoie de o linie și o coloană
answer-bad-start = drumul nu pornește din colțul din stânga sus
answer-bad-move = mutarea { $number } lipsește sau nu este permisă
answer-bad-way = pătratele marcate nu formează un drum dintr-un colț în altul
answer-lone-number = { $number } nu este o soluție și nici numărul de răspunsuri, care este { $count }.
output-words-total = total totalul numar numarul număr numărul nr gasite găsite
output-words-solutions = solutie solutii solutiilor soluție soluții soluțiilor soluţii drumuri permutari permutări combinari combinări aranjamente submultimi submulțimi partitii partiții
output-words-best = optim optima optimă maxim maxima maximă minim minima minimă maximul minimul scurt
output-words-score = scor scorul valoare valoarea profitul costul lungime lungimea distanta distanța castig castigul câștig câștigul rezultat rezultatul
output-words-prompt = introduceti introduceți dati dați apasati apăsați apasa apasă
output-words-filler = sunt este are au fost cel mai exista există
output-words-preposition = de din lui ale pentru in în cu dupa după
answer-at-line = Rândul { $line }: { $words }
answer-line = rândul { $line }, { $text }
answer-skipped = { $count ->
    [one] Am sărit peste { $first }.
   *[other] Rânduri sărite: { $count }, începând cu { $first }.
    }
answer-from-zero = Numără de la 0, așa că am adunat 1 la fiecare valoare.
answer-how = Scrie vectorul x al fiecărei soluții pe un rând, cu spații între valori. { $meaning }
check-summary = Răspunsuri: { $answers }. Soluții printre ele: { $solutions }.
mark-summary = Răspunsuri: { $answers }, dintre care { $counts }.
mark-counts = corecte { $right }, greșite { $wrong }, lipsă { $missing }
mark-repeated = repetate { $count }
mark-misplaced = în altă ordine { $count }
mark-extra = necerute { $count }
mark-first-wrong = Primul greșit: rândul { $line }, { $x }. { $reason }
mark-first-unread = Primul greșit: rândul { $line }. { $reason }
mark-not-best = Nu este cea mai bună soluție.
mark-wrong-lines = Greșite, pe rândurile: { $lines }.
mark-repeated-lines = Repetate, pe rândurile: { $lines }.
mark-misplaced-lines = Afișate prea devreme, pe liniile: { $lines }.
mark-extra-lines = Nu sunt printre primele { $first }, pe rândurile: { $lines }.
mark-missing = Lipsesc: { $solutions }.
mark-too-long = Căutarea este prea lungă ca să știm tot ce lipsește. Cere doar primele soluții.
mark-other-problem = Nimic de aici nu este o soluție pentru „{ $title }”. Dacă programul rezolvă altă problemă sau altă dimensiune, configureaz-o pe aceea.
mark-cause = Un program cu această greșeală afișează exact aceasta.
mark-parting = Căutarea lui se desparte de cea corectă la pasul { $step }.
mark-headline = { $verdict }. { $summary }
mark-order = Altă ordine
mark-undecided = Nu se poate decide
mark-unclear = Un rând este neclar.
mark-false-number = Un număr pe care îl afișează este greșit.
mark-has-solution = Problema are o soluție: { $x }.
mark-no-mistake = Toate răspunsurile sunt corecte, în altă ordine decât cea a backtrackingului. Nu este o greșeală: așa le afișează un program care interschimbă valori sau completează pe coloane.
mark-use-any-order = Cu --any-order este notat corect.
mark-best-alone = Cel mai bun scor este { $score }, iar programul îl dă.
mark-best-is = Cea mai bună soluție, singură, ar fi un răspuns complet, iar scorul ei este { $score }.
mark-empty = Este gol.
mark-all-same = Toate cele { $count } răspunsuri sunt la fel.
mark-each-repeated = Fiecare soluție afișată apare de { $count } ori.
mark-false-total = Linia { $line } dă totalul { $stated }, dar numărul de soluții este { $count }.
mark-false-score = Linia { $line } dă { $stated } ca scor optim, dar acesta este { $best }.
mark-unsure-total = Linia { $line } dă { $stated } ca număr al tuturor soluțiilor? Acesta este { $count }. Dacă înseamnă altceva, scoate linia.
mark-unsure-score = Linia { $line } dă { $stated } ca scor optim? Acesta este { $best }. Dacă înseamnă altceva, scoate linia.
mark-unread-best = Nu se poate citi nicio soluție pe linia { $line }, { $text }, sau sub ea. Afișează acolo valorile soluției optime sau scoate linia.
mark-total-unknown = Căutarea este prea lungă pentru a verifica totalul de pe linia { $line }. Scoate acea linie.
mark-causes = Un program cu oricare dintre aceste greșeli afișează exact aceasta, deci rezultatul nu le poate deosebi.
mark-try-size = O problemă mai mare le-ar deosebi ({ $size }).
line-no-answer = nu este răspuns
line-right = corect
line-early = prea devreme
line-extra = necerut
line-repeated = repetat
line-wrong = greșit
mistake-rule-with-reason = Lipsește testul „{ $test }” ({ $reason })?
mistake-first-value = Bucla valorilor începe de la un număr cu 1 prea mic?
mistake-not-undone = La întoarcere, un marcaj sau o sumă nu se reface și numără în continuare valori retrase?
mistake-not-copied = Memorează de fiecare dată aceeași listă, nu o copie a ei?
mistake-start = Nivelul următor începe de la start + 1, nu de la valoarea aleasă + 1?
mistake-no-swap-back = Uită să interschimbe la loc după apelul recursiv?
mistake-swap-from-start = Bucla de interschimbare începe de la prima poziție, nu de la k?
mistake-every-order = Fiecare nivel încearcă toate liniile sau obiectele, astfel că fiecare soluție apare în toate ordinile?
mistake-rule = Lipsește testul „{ $test }”?
mistake-abs = Lipsește abs din „{ $test }”?
mistake-diagonal = Verifică doar o diagonală, așa cum ar face „{ $test }” fără abs?
mistake-late = Bucla după i începe cu un pas prea târziu și nu se uită niciodată la x[1]?
mistake-early = Bucla după i se termină cu un pas prea devreme și nu se uită niciodată la x[k-1]?
mistake-comparison = Are „{ $test }” un egal în plus sau în minus? Sau programul are o limită a buclei greșită cu 1?
mistake-last-value = Bucla valorilor se oprește înainte de ultima?
mistake-stop = Se oprește la prima soluție?
mark-open = Verifică-mi programul
mark-field = Ce a scris programul tău
mark-edit = Modifică
mark-listing = Ce ai lipit
mark-first-lines = Acestea sunt primele { $count } de linii. Toate au fost corectate.
mark-cause-heading = O cauză posibilă
mark-ask = Rulează programul pentru „{ $title }” și lipește tot ce a scris.
mark-ask-first = Trebuie să se oprească la soluția { $first }.
mark-busy = Se verifică…
mark-any-order = Orice ordine
mark-clear = Lipește din nou
mark-show = Arată pasul { $step }
mark-right = Corect
mark-wrong = Greșit

## Practice. Each $x and $answer is a vector, a number or an option

practise = Exersează
practice-mix = Amestec
practice-easy = Ușor
practice-medium = Mediu
practice-hard = Greu
practice-unfit = „{ $title }” nu are soluții sau are o căutare prea lungă pentru întrebări de lucrat pe hârtie
practice-goal = O soluție trebuie să îndeplinească condiția { $goal }.
practice-rule = Regulă: { $rule }.
practice-for-each = { $formula }, pentru fiecare i dinaintea lui k
practice-refused = O valoare este respinsă când: { $reason }.
practice-refused-by = O valoare este respinsă când: { $reason }. Regula este { $rule }.
practice-notation = x[k] este valoarea de pe poziția k, iar o regulă trebuie respectată pentru fiecare k.
practice-length = Poziții într-o soluție: { $length }.
practice-lengths = Poziții într-o soluție: de la { $shortest } la { $longest }.
practice-value = Valoarea
practice-place = Poziția
practice-sorted = Fiecare se scrie o singură dată, de la cel mai mic număr la cel mai mare.
practice-positions = Se completează în ordinea: { $positions }.
practice-all-count = Aici contează toate soluțiile, nu doar cea mai bună.
practice-given = Utilizând metoda backtracking, primele soluții generate sunt, în această ordine: { $solutions }.
practice-progress = Întrebarea { $number } din { $count }
practice-choose = Alege o problemă: { $title }
practice-tap = Atinge răspunsul
practice-reply = Răspunsul tău: { $reply }
practice-answer = Răspunde
practice-question = Întrebarea
practice-correct = Da, este { $answer }.
practice-show = Arată-mi
practice-next = Înainte
practice-previous = Înapoi
practice-score = Corecte: { $right } din { $count }.
practice-again = Încă o rundă
back-to-question = Înapoi la întrebare
back-to-question-short = ← Întrebare
homework = Temă
ask-next = Care este următoarea soluție, după cele date?
ask-numbered = { $number ->
    [1] Indicați prima soluție generată.
    [2] Indicați a doua soluție generată.
    [3] Indicați a treia soluție generată.
    [4] Indicați a patra soluție generată.
    [5] Indicați a cincea soluție generată.
    [6] Indicați a șasea soluție generată.
    [7] Indicați a șaptea soluție generată.
   *[other] Indicați a { $number }-a soluție generată.
}
ask-after = Ce soluție este generată imediat după { $x }?
ask-before = Ce soluție este generată imediat înainte de { $x }?
ask-last = Care este ultima soluție?
ask-count = Câte soluții sunt în total?
ask-count-from = Câte soluții încep cu { $value }?
ask-never = Care dintre acestea nu este generată ca soluție?
skill-going-on = continuarea generării
skill-middle = revenirea de la o soluție dată
skill-order = ordinea soluțiilor
skill-counting = numărarea soluțiilor
skill-rules = citirea regulilor
wrong-answer-is = Răspunsul este { $answer }.
wrong-not-whole = Încă nu este o soluție: { $facts }.
wrong-too-few = Prea puține. Sunt { $answer }.
wrong-too-many = Prea multe. Sunt { $answer }.
wrong-is-generated = Aceea este soluția { $number }. Răspunsul este { $answer }.
wrong-not-last = Este o soluție, dar { $answer } vine după ea.
wrong-between = Este o soluție, dar { $answer } vine între ele.
wrong-other-number = Aceea este soluția { $number }. Răspunsul este soluția { $wanted }, { $answer }.

## Homework, for the pupil and for the teacher

homework-title = Temă, nr. { $pupil }
homework-heading = { $label } · nr. { $pupil } · Data: ______________ · Nota: ______
homework-bad-link = linkul temei este tăiat sau schimbat la { $value }. Cere-l din nou
homework-newer = tema are nevoie de un Backtrail mai nou
homework-review = Recitește-ți răspunsurile. După ce le predai, nu se mai pot schimba.
homework-hand-in = Predă
homework-send = Trimite acest cod profesorului. Conține răspunsurile tale, nu și numele.
homework-code = Codul tău
homework-copy = Copiază codul
homework-search = Vezi căutarea
homework-on-paper = Scrie răspunsurile aici sau deschide acest link, introdu-le și trimite codul pe care îl primești:
homework-scan = Scanează codul QR
homework-key = Barem pentru { $label }: doar pentru profesor
homework-shared = Mai folosesc și alții acest calculator? După ce ai trimis codul:
homework-forget = Șterge răspunsurile mele
homework-open-link = Ca să vezi o temă, deschide linkul ei.
homework-go-on = Continuă tema
practice-go-on = Continuă runda
homework-link = Link
names-words-heading = nume, numele, nume și prenume, numele și prenumele, nume prenume, nume complet, elev, elevi, elevul, nume elev, numele elevului, numele și prenumele elevului
names-words-part = prenume, prenumele, nume de familie, numele de familie
names-on-line = linia { $line }: { $fault }
names-empty = numele este gol
names-not-text = unele litere sunt deteriorate. În foaia de calcul, salvează lista ca „CSV UTF-8”
names-none = nu este niciun nume. Scrie câte unul pe rând
names-too-many = un set poate avea cel mult { $most } de nume
names-too-long = un nume are cel mult { $most } de caractere
names-twice = { $name } apare deja. Adaugă o inițială ca să-i deosebești
names-no-column = nu există coloana { $column }. Coloane: { $count }
names-open-quote = numele de pe linia { $line } continuă pe linia următoare. Au rămas ghilimele deschise?
names-nameless = Aceste linii nu au nume și sunt lăsate deoparte: { $lines }.
csv-separator = ;
set-pupils = Elevi: { $count }
set-no-pupil = niciun elev din acest set nu are numărul { $number }
set-damaged = fișierul setului este deteriorat sau a fost modificat manual
set-copies-differ = elevul nr. { $number } este { $ours } aici și { $theirs } în acel fișier. Scoate-l pe unul dintre ei și încarcă din nou fișierul
set-other-file = acesta nu este fișierul unui set Backtrail
set-newer = acest set are nevoie de un Backtrail mai nou
class-open = Pentru profesori
class-sets = Seturile tale
class-no-sets = Un set este tema unei clase: o fișă și un link pentru fiecare elev, baremul și notele.
class-new = Set nou
class-load = Încarcă un set
class-handed-in = { $sent } din { $pupils } au predat
class-label = O etichetă, de exemplu „XI A, săptămâna 3”
class-knobs = Un număr pe care îl schimbi rămâne la toți elevii. Celelalte se potrivesc nivelului.
class-sample = O fișă de probă
class-another-draw = Altă tragere
class-pupils = Elevii
class-mark = Corectează
class-names = Numele elevilor, câte unul pe rând
class-ask-names = Lipește numele, câte unul pe linie, sau un tabel întreg. Se folosesc doar numele.
class-choose-file = Alege un fișier CSV
class-ask-columns = Atinge coloana sau coloanele cu numele.
class-column = Coloana { $number }: { $cells }
class-has-heading = Primul rând este antetul
class-heading-left-out = Primul rând este omis, fiind antetul.
class-check = Verifică lista
class-review = Atinge un nume ca să-l corectezi sau să-l scoți.
class-make = Creează setul
class-ready = Setul este gata. Împarte fișele sau linkurile, apoi lipește codurile primite.
class-keep = Păstrează seturile aici
class-ask-keep = Păstrezi seturile, cu nume și note, pe acest calculator? Oricine folosește acest browser le-ar putea vedea.
class-keep-no = Nu, îl folosesc și alții
class-keep-yes = Da, păstrează-le
class-not-kept = Setul dispare când închizi sau reîncarci Backtrail. Descarcă-l după fiecare modificare.
class-save = Descarcă setul
class-copy-link = Copiază linkul: { $name }
class-two-codes = Coduri diferite
class-hand-out = De împărțit
class-this-set = Acest set
class-page = Unde se află pagina
class-ask-page = La ce adresă vor găsi elevii această pagină? Lasă gol pentru fișe fără link.
class-page-wrong = elevii nu ar putea deschide adresa. Trebuie să înceapă cu https:// sau http://
class-page-local = Linkurile se deschid doar pe acest calculator. Înainte să le împarți, schimbă „Unde se află pagina”.
class-add = Adaugă un elev
class-rename = Schimbă eticheta
class-delete = Șterge setul
class-delete-yes = Șterge
class-ask-delete = Ștergi setul, cu nume și note? Codurile lui vor mai putea fi corectate doar dintr-o copie descărcată.
class-paste = Lipește codurile
class-fault = { CAPITALISED($fault) }.
class-sheets = Tipărește fișele
class-key = Tipărește baremul
class-links = Linkuri (CSV)
class-ask-codes = Lipește codurile, cu tot textul din jurul lor. Se păstrează doar codurile.
class-download = Descarcă notele
class-pupil = Elevul nr. { $number }
class-remove = Scoate
class-one-sheet = Tipărește această fișă
class-forget = Uită codul { $code }
results-name = Nume
results-mark = Punctaj
results-question = Întrebarea { $number }
results-remark = Prima greșeală
results-no-code = Niciun cod.
results-mistake = Întrebarea { $number }: { $question } A răspuns { $reply }. { $objection }
results-marked = Corectate: { $marked } din { $pupils }.
results-missing = Lipsesc: { $names }.
results-hardest = Cea mai grea: întrebarea { $number }, despre { $skill }. Corecte: { $right } din { $marked }.
results-of = { $name }: { $words }
results-same-code = Același cod este pe rândurile { $lines }. Se corectează o dată.
results-two-codes = Pe rândurile { $lines } sunt coduri diferite, cu { $marks } corecte. Păstrează unul.
results-mistyped = Rândul { $line }: { $written } este scris greșit sau tăiat. Cere-l din nou.
results-newer = Rândul { $line }: { $written } este scris greșit sau vine de la un Backtrail mai nou.
results-other-set = Linia { $line }: { $written } este din alt set sau al unui elev care nu este în acesta.
results-two-kept = Au sosit coduri diferite, cu { $marks } corecte. Păstrează unul.
results-none-found = Acest text nu conține niciun cod. Dacă discuția a fost exportată ca arhivă zip, dezarhiveaz-o mai întâi.
