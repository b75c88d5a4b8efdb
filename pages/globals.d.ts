// What ecc28.min.js gives a page.

declare const ecc28: typeof import('../lib');

type Election = import('../lib/vote/election').Election;
type Question = import('../lib/vote/setup/questions').Question;
type Standings = import('../lib/vote/count/standings').Standings;
