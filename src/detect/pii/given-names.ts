import { wordSet } from "../patterns.js";

/** Common given names of many countries, without accents. A name is never reported: it only vouches for a value. */
const NAMES = `
  aaliyah aaron aarav abdul abdullah abena abigail adam adaeze aditi aditya adrian adriana agnes agnieszka ahmad ahmed
  aidan aiko aisha ajay akira alan albert alberto alejandra alejandro aleksandra alessandro alessia alex alexander
  alexandra alexei alexis ali alice alicia alina alison allison alvaro amanda amara amber amelia amelie amina amir
  amit amy ana ananya anders andre andrea andreas andrei andres andrew andy angela angelica anika anil anita anja
  anjali ann anna anne annette annika anthony antoine anton antonio arjun arthur arun asha ashley astrid aurelie ava
  ayesha ayse barbara beatrice beatriz ben benjamin bernard beth bethany betty bianca bilal birgit bjorn bob bogdan
  bonnie brandon brenda brian bridget brittany bruce bruno bryan caitlin caleb callum camila camille carl carla carlos
  carmen carol carolina caroline carolyn catarina catherine cecilia celine charles charlotte chen cheryl chiara chidi
  chinedu chloe chris christian christina christine christopher cindy claire clara claudia colin colleen connor craig
  cristina curtis cynthia dale damian dan dana daniel daniela danielle daria darius darnell darren dave david dawn
  dean debbie deborah deepa deepak denise dennis derek desmond devon diana diane diego dieter dimitri divya dmitri
  dolores dominic donald donna doris dorothy douglas duncan dwayne dylan eduardo edward eileen ekaterina elaine
  eleanor elena eleni eli elias elif elijah elisa elise elizabeth ella ellen eloise emeka emil emilia emilie emilio
  emily emma emmanuel emre enrique eric erica erik erika erin esther ethan eugene eva evan evelyn ewa fabian fabio
  farah farid fatima fatma federico felipe felix fernanda fernando fiona florence florian frances francesca francesco
  francisco francois frank freya gabriel gabriela gareth gary gavin gemma geoffrey george georgia gerald giovanni
  giulia giuseppe glenn gloria gordon grace graham greg gregory greta guillaume gustavo hamza hana hanna hannah hans
  harold harriet harry haruto hassan heather hector heidi heike helen helena helga henrik henry hiro hiroshi holly
  howard hugo hussein ian ibrahim ifeoma igor imani imogen imran ines ingrid irene irina isaac isabel isabella
  isabelle isla ivan jack jacob jacqueline jacques jaime jakub jamal james jamie jan jane janet janice jared jasmine
  jason javier jean jeff jeffrey jenna jennifer jenny jens jeremy jerome jesse jessica jill jim jing joan joana joanna
  joanne joao joe joel johan johanna johannes john jonas jonathan jordan jorge jose joseph josephine joshua joyce juan
  judith judy julia julian juliana julie julien jun jurgen justin kai kamal karen karim karin karina karl karthik
  katarzyna kate katharina katherine kathleen kathryn katie katrin kavita kavya kayla keiko keisha keith kelly ken
  kenji kenneth kevin khalid kieran kimberly kiran kirsten klaus kofi kristen kristin krzysztof kwame kyle lakshmi
  larissa larry lars latoya laura lauren laurent lawrence layla lea leah leila lena leo leon leonardo leonie leslie
  leticia liam lily linda lindsay lisa lorenzo lori lorraine louis louise luca lucas lucia lucy luis luisa luiz lukas
  luke lydia madeleine madison magdalena magnus malcolm malik manoj manuel marc marcel marcela marcelo marcia marcin
  marco marcos marcus marek margaret margarita maria mariam mariana marianne marie marina mario marion marisa marisol
  marjorie mark markus marlene marta martha martin martina mary maryam mason mateo mateusz mathieu matteo matthew
  matthias maureen maya meera megan meghan mehmet mei melanie melissa mercedes meredith mia michael michaela michel
  michele michelle miguel mike mikhail milan ming miriam mohamed mohammad mohammed molly monica monika monique
  muhammad mustafa nadia nadine nancy naomi natalia natalie natasha nathalie nathan nathaniel neha neil ngozi niamh
  nicholas nick nicola nicolas nicole nigel nikhil niklas nikolai nils nina nisha noah noor nora norman olga oliver
  olivia olivier olumide omar oscar owen pablo pamela paola paolo patrice patricia patrick paul paula pauline paulo
  pawel pedro penelope peter petra philip philippe phillip phoebe pierre pieter pilar piotr pooja pradeep priya
  priyanka rachel rafael rahul raj rajesh ralph ramesh ramon randall raphael raquel rashid raul ravi raymond rebecca
  regina renata renee rhonda ricardo richard rita robert roberta roberto robin rocio rodney rodrigo roger rohan rohit
  roland ronald rosa rosalind rose rosemary ross roy ruben russell ruth ryan sabine sabrina sakura sally salma sam
  samantha samir samira samuel sandeep sandra sanjay sanne santiago sara sarah scott sean sebastian seamus sergei
  sergio seth shannon sharon shawn sheila shirley shreya silvia simon simone sinead siobhan sneha sofia sonia sonja
  sophia sophie soren stacy stanley stefan stefanie stefano stella stephanie stephen steve steven stuart sunil sunita
  suresh susan susana susanne suzanne sven svetlana sylvia sylvie takeshi tamara tania tanya tara tariq tatiana teresa
  terrence tessa thabo thandiwe theo theodore theresa thiago thomas tiago tiffany tim timothy tina tobias todd tom
  tomas tomasz tony tracy travis trevor tunde tyler tyrone ursula uwe valentina valeria valerie vanessa vera veronica
  victor victoria vijay vikram viktor vincent virginia vivian vladimir walter wanda wayne wei wendy wesley will william
  wolfgang xavier ximena yan yara yasmin yolanda yuki yusuf yvonne zachary zainab zara zeynep zoe zofia`;

let names: ReadonlySet<string> | undefined;

export function isGivenName(lowerCase: string): boolean {
  names ??= wordSet(NAMES);
  return names.has(lowerCase);
}
