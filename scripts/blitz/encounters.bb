; Ten rooms. A bag deals each encounter once in every five rooms, and loot comes by weight.
Dialect "modern"
Import blitz.random As R

Const SEED:Long = 42
Const ROOMS:Int = 10

Global lootNames:Str List = New List
Global lootWeights:Double List = New List

Function AddLoot(name:Str, weight:Double)
    lootNames.Add(name)
    lootWeights.Add(weight)
End Function

AddLoot "common", 70D
AddLoot "uncommon", 22D
AddLoot "rare", 8D
AddLoot "legendary", 0D ; Switched off: a weight of 0 never wins.

Local encounters:Str List = New List
encounters.Add("a goblin patrol")
encounters.Add("a pit trap")
encounters.Add("a lost merchant")
encounters.Add("a nest of spiders")
encounters.Add("a sleeping troll")

; Two streams, so that a change to the loot leaves the encounters as they are.
Local roomStream:R.RandomStream = R.CreateRandom(SEED, 1)
Local lootStream:R.RandomStream = R.CreateRandom(SEED, 2)
Local bag:R.ShuffleBag = R.CreateShuffleBag(roomStream, encounters.Count)

Local room:Int
For room = 1 To ROOMS
    Local encounter:Str = encounters[R.DrawBag(bag)]
    Local loot:Str = lootNames[R.ChooseWeighted(lootStream, lootWeights)]
    Print "Room " + room + ": " + encounter + ", " + loot + " loot"
Next

Delete bag ; Before the stream that it borrows.
Delete roomStream
Delete lootStream
Delete encounters
Delete lootNames
Delete lootWeights
