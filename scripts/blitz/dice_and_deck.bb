; Deals five cards from a shuffled deck, and rolls 3d6+2 damage for each.
Dialect "modern"
Import blitz.random As R
Import blitz.random.dice As D

Function CardName:Str(card:Int)
    Local rank:Str = (card Mod 13) + 1
    Select card Mod 13
        Case 0 : rank = "Ace"
        Case 10 : rank = "Jack"
        Case 11 : rank = "Queen"
        Case 12 : rank = "King"
    End Select
    Select card / 13
        Case 0 : Return rank + " of clubs"
        Case 1 : Return rank + " of diamonds"
        Case 2 : Return rank + " of hearts"
        Default : Return rank + " of spades"
    End Select
End Function

Local table:R.RandomStream = R.CreateRandom(7)
Local damage:D.Dice = D.ParseDice("3d6+2")
If damage = Null Then RuntimeError D.LastError()

Local deck:Int List = New List
Local place:Int
For place = 0 To 51
    deck.Add(place)
Next
R.Shuffle table, deck

For place = 0 To 4
    Print CardName(deck[place]) + ": " + D.RollDice(table, damage) + " damage"
Next
Print "Luck, from 0 up to 1: " + R.RandomNumber(table)

Delete deck
Delete damage
Delete table
