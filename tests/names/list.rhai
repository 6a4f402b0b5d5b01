// Prints the fields of Rhai's results, for .ci/compatibility. The calls are in sameseed.d.rhai.
let dice = sameseed::dice("d6");
let roll = sameseed::pcg(1).roll_details(dice);
let odds = dice.odds();
let results = #{ roll: roll, die: roll.dice[0], odds: odds, outcome: odds.outcomes[0] };

for result in results.keys() {
    for field in results[result].keys() {
        print(`${result}.${field}`);
    }
}
