### A made-up language, of which this file and a line in `Language::ALL` are all that there is.

language-name = Zorb
thousands = { $high }'{ $low }
list-or = { $last } ok { $most }
queens-title =
    { $n ->
        [one] zib
       *[other] zibzib { $n }
    }
