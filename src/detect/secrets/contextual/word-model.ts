// Written by scripts/word-model.mjs.

/** Bits of surprise at a letter (column) after a letter (row), a to z; the last row and column are a word's edge. */
export const PAIR_COSTS: readonly (readonly number[])[] = [
  [10, 4, 4, 5, 11, 7, 5, 10, 5, 10, 7, 3, 5, 3, 11, 5, 11, 3, 4, 2, 6, 6, 8, 8, 6, 9, 6],
  [3, 7, 6, 8, 3, 10, 8, 8, 4, 6, 8, 2, 6, 8, 4, 8, 11, 4, 4, 6, 3, 9, 10, 11, 5, 10, 4],
  [3, 10, 5, 9, 3, 11, 11, 3, 4, 11, 4, 4, 8, 10, 2, 9, 9, 4, 7, 3, 5, 10, 10, 11, 7, 10, 5],
  [5, 8, 9, 6, 2, 9, 7, 11, 3, 9, 10, 6, 8, 8, 5, 8, 11, 6, 5, 8, 5, 7, 9, 10, 7, 11, 1],
  [5, 8, 4, 3, 6, 6, 6, 9, 8, 9, 10, 5, 5, 3, 8, 5, 7, 3, 3, 5, 8, 6, 7, 5, 8, 10, 3],
  [4, 11, 9, 10, 3, 4, 9, 11, 2, 11, 11, 4, 9, 8, 3, 11, 11, 4, 6, 5, 4, 9, 11, 10, 5, 11, 4],
  [5, 9, 9, 10, 3, 9, 6, 5, 4, 11, 11, 6, 7, 4, 5, 9, 11, 4, 5, 8, 5, 9, 11, 11, 9, 8, 1],
  [3, 10, 10, 10, 2, 11, 11, 11, 3, 11, 10, 7, 6, 7, 3, 9, 9, 4, 7, 4, 5, 10, 11, 11, 6, 10, 3],
  [5, 6, 4, 5, 4, 5, 5, 11, 11, 11, 8, 4, 5, 2, 3, 6, 9, 6, 4, 3, 9, 5, 11, 7, 11, 6, 7],
  [3, 8, 8, 8, 2, 7, 8, 8, 5, 8, 7, 7, 8, 8, 3, 6, 6, 7, 2, 8, 3, 7, 7, 8, 8, 8, 5],
  [5, 8, 8, 6, 2, 6, 7, 9, 3, 10, 9, 6, 10, 5, 6, 8, 9, 8, 3, 6, 7, 10, 6, 10, 7, 10, 2],
  [3, 8, 8, 5, 2, 8, 9, 10, 3, 11, 9, 3, 10, 9, 3, 8, 11, 10, 5, 5, 5, 7, 9, 11, 4, 11, 3],
  [2, 5, 10, 8, 2, 9, 9, 11, 3, 8, 10, 7, 5, 8, 4, 3, 11, 11, 5, 10, 5, 9, 11, 9, 8, 11, 4],
  [4, 9, 4, 4, 4, 6, 3, 9, 4, 9, 7, 7, 8, 6, 5, 7, 10, 9, 3, 3, 6, 6, 9, 11, 7, 11, 3],
  [6, 6, 5, 5, 8, 6, 6, 10, 6, 9, 6, 4, 4, 2, 5, 5, 11, 3, 5, 5, 4, 5, 5, 8, 8, 10, 5],
  [3, 10, 9, 7, 3, 9, 8, 6, 4, 11, 9, 3, 7, 9, 3, 4, 11, 3, 5, 4, 5, 11, 11, 10, 7, 11, 4],
  [7, 7, 8, 8, 8, 8, 8, 7, 6, 8, 8, 5, 6, 8, 8, 8, 8, 8, 8, 8, 0, 8, 7, 8, 8, 8, 5],
  [3, 8, 6, 6, 2, 7, 6, 10, 3, 11, 6, 7, 5, 6, 4, 8, 11, 5, 4, 4, 6, 7, 8, 11, 5, 11, 3],
  [6, 10, 5, 10, 3, 8, 11, 5, 4, 11, 7, 7, 7, 8, 5, 5, 10, 9, 4, 3, 4, 9, 8, 11, 7, 11, 1],
  [4, 10, 6, 8, 2, 9, 10, 4, 2, 11, 11, 6, 9, 9, 4, 8, 11, 4, 4, 5, 6, 11, 8, 10, 5, 11, 3],
  [5, 4, 5, 6, 4, 7, 5, 11, 5, 11, 9, 4, 4, 3, 7, 4, 11, 3, 3, 3, 10, 11, 11, 9, 11, 10, 7],
  [3, 8, 7, 8, 1, 11, 7, 8, 2, 11, 11, 11, 7, 8, 4, 11, 11, 9, 7, 8, 7, 11, 8, 11, 9, 11, 5],
  [3, 9, 10, 8, 3, 10, 9, 4, 3, 10, 9, 6, 10, 4, 3, 8, 10, 4, 4, 10, 10, 10, 6, 10, 10, 10, 3],
  [5, 10, 4, 8, 3, 10, 10, 6, 3, 10, 10, 10, 7, 10, 8, 2, 10, 10, 7, 3, 7, 10, 10, 6, 6, 8, 2],
  [7, 7, 7, 9, 5, 8, 7, 11, 5, 11, 11, 6, 5, 5, 5, 4, 11, 8, 5, 6, 10, 11, 7, 11, 9, 7, 1],
  [3, 9, 9, 9, 1, 9, 9, 7, 3, 9, 7, 7, 7, 9, 4, 9, 9, 7, 7, 9, 7, 9, 9, 9, 6, 5, 4],
  [4, 5, 3, 4, 4, 5, 6, 5, 4, 7, 7, 5, 4, 5, 5, 4, 8, 4, 3, 4, 5, 6, 5, 10, 8, 9, 11],
];

/** The words that programmers use most. */
export const COMMON_WORDS = `
able about above absolute accept accepted accepts access accessed according account across action actions active
actual actually add added adding addition additional address adds advanced after again against age agent algorithm
alias align all allow allowed allowing allows along already also alt alternate alternative although always amount
and annotation annotations another any anything api app appear append applicable application applications applied
applies apply are arg args argument arguments around array arrays assert assign assigned associated async
asynchronous asynchronously attached attempt attribute attributes auth authentication auto automatically available
avoid await back bad badge bar base based bash basic because been before behavior being below best better between
big bigint binary blob block blocks blue body boolean both branch break browser browsers buffer bug build building
built bundle but byte bytes cache call callback called caller calling calls can cancel cannot case cases catch cause
certain chain change changed changes changing character characters charge check checking checks child choose class
classes clean clear client clone close closed closing code codes collection color column com combination combined
come comma command comment comments commit common compare compared comparison compatibility compatible compile
compiled complete completed completely compute condition conditions config configuration configure configured
considered console const constructor contain contained containing contains content contents context continue
contributing contributors control convert converted converting converts copies copy copyright core correct correctly
corresponding cost could count coverage create created creates creating cross current currently custom data date
deal debug debugging declare decoded deep default defaults define defined defines definition definitions delay
delete dependencies dependency depending deprecated depth describe described description desired detailed details
detect detection determine dev developer development did diff difference different digits dir direct directly
directories directory disable disabled display dist distribute docs document documentation does doesn domain don
done dot double down downloads drop due during dynamic each easier easily edit effect either element elements else
email emit empty enable enabled enables enabling encoded encoding end endpoint ends enough ensure enterprise entries
entry enum env environment environments equal equals equivalent err error errors escape esm etc even event events
every everything exact exactly example examples except exclude excluding execute executed execution exist existing
exists exit exp expect expected experience explicit explicitly export exported exports exposed expression
expressions extend extended extends extension extensions external extra extract fail failed fails failure false fast
faster feature features fetch few field fields file filename files filter final find first fix fixed fixes flag
flags flat folder follow followed following follows foo for force fork form format formats formatted formatting
found frame free friendly from full fully function functions furnished further future generate generated generating
generation generator generic get gets getting git github give given global good google granted graph group groups
guide had handle handled handler handles handling has hash have head header headers hello help helpers here hereby
hex hidden high higher history holds hook hooks host how however href html http https hub identical identifier ids
ignore ignored image images img immediately implement implementation implementations implemented implements import
important imported imports improve inc include included includes including index indicate indicates individual infer
info information init initial inner input inputs inside install installation installed instance instances instead
int integer intended interface internal into invalid isn issue issues item items iterable iteration its itself java
javascript join json just keep keeping key keyof keys keyword kind know known label language languages large larger
last later latest leading least left legacy length less let level lib libraries library license licensed lightweight
like limit limitation limitations limited line lines link linux list listed lists literal load local location log
logging logo long longer look lower lowercase mac machine made main maintain major make makes making malformed
manually many map mapped mapping mappings maps mark marker master match matches matching max maximum may maybe
meaning means media medium member members memory merge merged message messages meta metadata method methods might
milliseconds min minimal minimum missing mode modern modified modify module modules more most mozilla much multi
multiple must name named names namespace native necessary need needed needs neither nested net never new next node
nodejs nodes non none nor normal not note nothing notice now npm npmjs null nullable num number numbers numeric obj
object objects obtaining occurred off offset old older omit omitted once one only open operation operations operator
option optional optionally options order org origin original other others otherwise our out output outside over
override overrides overwrite own owner package packages page pairs param parameter parameters params parent parse
parsed parser parses parsing part partial parts pass passed passing password patch path paths pattern patterns per
perform performance performs permission permit person persons pick plain platform please plugin plugins plus png
point points policy port portions position positive possible post pre prefer prefix prefixes present pretty prevent
previous previously print prior private process processed processing produce project projects promise properties
property protected prototype provide provided provides providing public publish pull purpose purposes push put query
range ranges rather raw read readable readme readonly reads ready reason receive received receives recommended
record recursively red redirect reduce ref refer reference referenced references reg regardless regex region
register registered regular reject rejected related relative release released releases remain remove removed removes
render replace replaced replacement replacing repo report reported reports repository represent representation
represented representing represents request requests require required requires reserved reset resolution resolve
resolved resolves resource resources response responses rest restriction result resulting results retrieve return
returned returning returns right rights rollup root rule rules run runner running runs runtime safe safely same
sample save schema scope script scripts search second section secure security see select self sell send sensitive
sent separate separated separately separator sequence sequences serialize serialized server service set sets setting
settings setup several shall share shared shields short should show shown shows side signal signature similar simple
simply since single site size skip skipped small smaller software some something source sources space spaces spec
special specific specification specified specifies specify speed split src stack standalone standard start started
starting starts state statement static status step still stop store stored str strategy stream strict string
stringify strings structure style sub subject sublicense subsequent subset substantial substring success
successfully such suffix summary super supplied support supported supports sure svg symbol sync synchronous syntax
system systems tab table tag take takes target targets task template temporary test tested testing tests text than
that the their them then there therefore these they this those thread through throw thrown throws time timeout times
title together token tokens too tool tools top total trace track trailing transform tree true try two txt type typed
typeof types typescript typically typing undefined under underlying unicode unique unit unknown unless unlike
unsupported until update updated updates upon upper uri url usage use used useful user users uses using usually
utility utils valid validate validation value values var variable variables various version versions very via view
void wait want warning warnings was way web well were what when whenever where whether which while white whitespace
who whole whom whose why width wiki wikipedia will windows with within without won word work workflow workflows
working works world would wrap write writing written www yet yml you your zero
`;
