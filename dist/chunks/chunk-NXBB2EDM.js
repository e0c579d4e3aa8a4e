import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{CURRENT,Clusters,LIMITS,MANAGERS,MOST_LISTED,Manifests,PREVIOUS,Programs,SCENARIOS,SCENARIO_NAMES,SEVERITIES,Secrets,TEST_KUBECONFIG,WORDS,aboutScenario,adviceOf,allCrds,assertCheckable,broughtCrds,
buildReport,causeOf,clip,contextOf,contextsFor,count,coverageFacts,covers,crdsIn,defines,describeMode,digestOf,digestsAsUpgrade,docsOf,factsOf,failsGate,firstLines,firstOf,headingOf,hitsIn,identify,ignoredMap,
ignoredValue,install,isCharts,isCheck,isNone,isOpen,isRealController,judge,judgeTrial,keyOf,keyOf2,layoutOf,leftDefaults,lightFacts,linesOfRemedy,listOf,loadChartUnderTest,lostWord,mapLimited,operationsIn,
operationsOf,orNothing,pairOf,pathOf,pathsOf,placeOf,placesOf,policiesOf,policyIn,printable,probesFor,provenanceOf,reasonsOf,record2 as record,refOf,releaseOf,renderedObjects,rerunOf,runsCommands,scenariosCalled,
shardsOf,successorOf,topmostGone,upgrade,upgradeFails,valueSets,valuesIn,valuesOf,variantFor,variantOf,withClusterVersion,withKey,withRealSchemas}from"./chunk-RK454PXU.js";import{byText,canonical,
groupBy,isWithin,memo,mergeValues,unique,uniqueBy,valueAt}from"./chunk-AFDRHP5S.js";import{Workspace}from"./chunk-KNTWGWDW.js";import{BadInput,CouldNotTell,messageOf}from"./chunk-4O6YIXQP.js";
import{__callDispose,__using}from"./chunk-XY6U7D3R.js";import{access,constants,mkdir,readdir,rename,rm,writeFile}from"node:fs/promises";import{join}from"node:path";var MARKS=["fail","inconclusive","warn","note","pass","skipped"],GLYPHS={fail:"\u2717",inconclusive:"?",warn:"!",note:"i",pass:"\u2713",skipped:"-"},MARK_WORDS={fail:"fail",inconclusive:"inconclusive",
warn:"warning",note:"pass, with a note",pass:"pass",skipped:"skipped"};function marksOf({findings}){let noted=new Set(findings.filter(({rule})=>rule!=="stand-in-crd").flatMap(finding=>finding.trials));
return trial=>trial.verdict==="pass"&&noted.has(keyOf(trial))?"note":trial.verdict}function gridOf(report){let[{trials},markOf]=[report,marksOf(report)],present=unique(trials.map(({scenario})=>scenario)),
scenarios=unique([...SCENARIO_NAMES.filter(name=>present.includes(name)),...present]),labelOf=({manager,policy,leg})=>`${manager}${policy==="default"?"":`:${policy}`}${leg?` @${leg}`:""}`,rows=[...groupBy(
trials,trial=>`${trial.mode}/${labelOf(trial)}`).values()].map(inRow=>{let byScenario=groupBy(inRow,({scenario})=>scenario),cells=scenarios.map(scenario=>{let members=byScenario.get(scenario);return members&&
{trials:members,mark:MARKS.find(mark=>members.some(trial=>markOf(trial)===mark))??"pass"}}),[{mode,manager,policy}]=inRow;return{mode,manager,policy,label:labelOf(inRow[0]),cells}});return{scenarios,rows,
markOf}}var CRD_WORDS={created:"created",unchanged:"unchanged",updated:"updated",stale:"left unlike the chart's",missing:"never created",recreated:"deleted and made anew",terminating:"stuck terminatin\
g",deleted:"deleted"},SAMPLE_WORDS={deleted:"deleted",unreadable:"unreadable","fields-lost":"with fields lost",unwritable:"no longer valid",intact:"intact",unseeded:"impossible to create"};function describeOutcome(outcome){
if(!outcome)return"no outcome";let crds=[...groupBy(Object.values(outcome.crds),state=>CRD_WORDS[state])],samples=unique(Object.values(outcome.samples)).map(state=>SAMPLE_WORDS[state]);return[outcome.
succeeded?"succeeded":"failed",...outcome.release?[`release ${outcome.release}`]:[],...crds.map(([words,members])=>`${count(members.length,"CRD")} ${words}`),...samples.map(words=>`${samples.length>1?
"some ":""}sample resources ${words}`),...outcome.drift?[`the change by hand ${outcome.drift==="left"?"still there":"undone"}`]:[]].join(", ")}function compareLegs({trials}){let legs=unique(trials.flatMap(
({leg})=>leg??[])),rows=[...groupBy(trials,({id})=>id)].map(([id,attempts])=>({id,byLeg:legs.map(leg=>attempts.find(trial=>trial.leg===leg))})),differing=rows.filter(({byLeg})=>unique(byLeg.map(trial=>canonical(
[trial?.verdict,trial?.outcome]))).length>1);return legs.length>1?{legs,differing,alike:rows.length-differing.length}:void 0}function findingsByTrial({findings}){let byTrial=new Map;for(let finding of findings)
for(let trial of finding.trials)byTrial.set(trial,[...byTrial.get(trial)??[],finding]);return byTrial}function tried(chart,report,reason){let{verdict,gate}=report;return{chart,status:"tried",reason:reason??null,verdict,exitStatus:gate.exitStatus,report}}function unfinished(chart,reason,exitStatus=3){return{
chart,status:"unfinished",reason,verdict:"inconclusive",exitStatus,report:null}}function passedOver(chart,status,reason){return{chart,status,reason,verdict:null,exitStatus:0,report:null}}function worstVerdict(verdicts){
return["fail","inconclusive","warn"].find(verdict=>verdicts.includes(verdict))??"pass"}function worstStatus(statuses){return[2,1].find(status=>statuses.includes(status))??(statuses.some(Boolean)?3:0)}
function summaryOf({charts,base,problems}){let named=(some,one,many=one)=>some.length>0&&`${listOf(some.map(({chart})=>chart))} ${some.length===1?one:many}`,judged=verdict=>charts.filter(entry=>entry.
verdict===verdict),unchanged=charts.filter(({status})=>status==="unchanged").length,since=base?` since ${base}`:"",results=[named(judged("fail"),"fails","fail"),named(judged("inconclusive"),"could not\
 be judged"),named(judged("warn"),"has warnings","have warnings"),named(judged("pass"),"passes","pass")].filter(Boolean);return`${[...results.length>0?results:["No chart had to be tried"],unchanged>0&&
`${count(unchanged,"chart")} ${unchanged===1?"is":"are"} unchanged${since}`,named(charts.filter(({status})=>status==="removed"),"was deleted","were deleted"),...problems.slice(0,1)].filter(Boolean).join(
"; ")}.`}function buildChartsReport(parts){let{base,problems,merged}=parts,charts=parts.charts.toSorted((a,b)=>byText(a.chart,b.chart)),stopped=problems.length>0;return{schemaVersion:1,verdict:worstVerdict(
[...charts.map(({verdict})=>verdict),stopped?"inconclusive":null]),summary:summaryOf({charts,base,problems}),gate:{exitStatus:stopped?3:worstStatus(charts.map(({exitStatus})=>exitStatus))},merged,base,
problems,charts}}var isChartPage=file=>/^report\.chart-\d+-[\w.-]*\.html$/.test(file);function rowsOf({charts}){return charts.map((entry,index)=>{let{status,reason,report,verdict}=entry,why=reason&&(status===
"tried"?`Tried since ${reason}.`:reason);return{...entry,mark:verdict??"skipped",result:[report?.summary,why].filter(Boolean).join(" "),page:`report.chart-${index+1}-${report?.chart.name.replace(/[^\w.-]+/g,
"-").slice(0,100)}.html`}}).sort((a,b)=>MARKS.indexOf(a.mark)-MARKS.indexOf(b.mark))}function briefRowsOf(report){let rows=rowsOf(report),keyOf3=({chart,verdict,result})=>verdict?`chart ${chart}`:result;
return uniqueBy(rows,keyOf3).map(row=>{let alike=rows.filter(other=>keyOf3(other)===keyOf3(row)).map(({chart})=>chart);return{...row,chart:listOf(alike,10)}})}var versionOf=({version,resolved})=>version&&resolved&&!version.endsWith(resolved.replace(/^v/,""))?`${version} (${resolved})`:version??resolved??"";function changeOf({status,before,after,differences,
plain}){if(plain&&differences.length===0)return status==="removed"?"Removed.":"It drops manifests.";if(plain)return`${status==="removed"?"Removed, with":"It"} ${listOf(differences,8)}.`;let whole=side=>`${side.
chart} ${versionOf(side)}`.trim();if(status==="removed")return before?`Removed. It was ${whole(before)}.`:"Removed.";if(!before||!after)return status==="added"?"New.":differences.includes("files")?"A \
file that it names changed.":"Changed.";let to=before.chart!==after.chart?whole(after):versionOf(before)!==versionOf(after)&&versionOf(after),others=differences.filter(name=>!to||!["chart","source","v\
ersion"].includes(name));return`${whole(before)}${to?` to ${to}`:""}${others.length>0?`, with a change to its ${listOf(others,6)}`:""}.`}function releaseFacts(release,trials){let{before,after,unresolved,
untried,standIns,exercised,beside}=release,side=after??before,[trial]=trials;return[{label:"Change",text:changeOf(release)},side&&{label:"Manager",text:`${side.title}${trial?.controller==="emulated"?"\
, emulated,":""} with ${side.policy||"its default settings"}.`},exercised&&{label:"Watched",text:`${exercised.crds>0?`${count(exercised.crds,"CRD")} and ${count(exercised.resources,"resource")} of thi\
s repository`:"Its objects"}, on ${trial?.cluster==="local"?"a control plane without pods":trial?.cluster}.`},beside.length>0&&{label:"Tried with",text:`${listOf(beside,8)}.`},untried&&{label:"Not tri\
ed",text:`Nothing is at risk: ${untried}.`},unresolved&&{label:"No answer",text:unresolved.replace(/^(?!helmfile)[a-z](?=[a-z]*,? )/,first=>first.toUpperCase())},standIns.length>0&&{label:"Stand-ins",
text:`These cannot be known: ${listOf(standIns,12)}.`},...(trial?.caveats??[]).map(text2=>({label:"Caveat",text:text2}))].filter(fact=>!!fact)}function filesOf({files,releases}){let isOpen2=name=>releases.
some(release=>release.name===name&&release.unresolved),outcomeOf=({outcome,deployments})=>{let names=listOf(outcome==="not-checked"?deployments.filter(isOpen2):deployments,4);return outcome==="unused"?
["Not deployed","Nothing that is deployed depends on"]:outcome==="not-checked"?["Not checked",`There is no answer for ${names}, which depends on`]:names?["Checked",`${names} ${deployments.length>1?"ar\
e":"is"} made from`]:["No effect","Nothing that is deployed changes with"]},alike=[...groupBy(files,file=>outcomeOf(file).join()).values()].map(group=>{let[label,text2]=outcomeOf(group[0]);return{label,
text:`${text2} ${listOf(group.map(({file})=>file),6)}.`}});return["Not checked","Checked","No effect","Not deployed"].flatMap(label=>firstOf(alike.flatMap(fact=>fact.label===label?fact.text:[]),20).map(
text2=>({label,text:text2})))}function othersOf({releases,remarks,base,settings}){let rest=releases.filter(({verdict})=>!verdict),added=rest.filter(({status,unresolved})=>status==="added"&&!unresolved).
map(({name})=>name),unchanged=rest.filter(({status,unresolved})=>status==="unchanged"&&!unresolved),unread=rest.flatMap(({unresolved,name})=>unresolved?name:[]);return[{label:"Base",text:`${base}.${unchanged.
length>0?` ${count(unchanged.length,"other release")} had to be read, and did not change.`:""}`},...settings.length>0?[{label:"Settings",text:`${listOf(settings,8)} changed, with no effect on what is \
deployed.`}]:[],...added.length>0?[{label:"New",text:`${listOf(added,12)}. A first install is not tried.`}]:[],...unread.length>0?[{label:"Not read",text:`${listOf(unread,5)}, which did not change.`}]:
[],...firstOf(remarks,10).map(text2=>({label:"Note",text:text2}))]}function destructionOf({destroyed:{crds,resources,data,damaged},releases,problems}){let parts=[crds.length>0&&count(crds.length,"CRD"),
resources.length>0&&`${count(resources.length,"resource")} of this repository`,data.length>0&&`${count(data.length,"object")} that ${data.length===1?"holds":"hold"} data`].filter(part=>part!==!1),open=problems.
length>0||releases.some(({verdict,unresolved})=>verdict&&unresolved),harmed=damaged.length>0?` Would be damaged: ${count(damaged.length,"resource")} of this repository.`:"";return`Would be destroyed: ${listOf(
parts)||"nothing"}${open?", as far as could be told":""}.${harmed}`}var parted=all=>({findings:all.filter(({severity})=>severity!=="note"),notes:all.filter(({severity})=>severity==="note")});function chartOutline(report){let{chart,verdict,findings,trials}=report;return{
title:`${chart.name} ${chart.version}`,provenance:provenanceOf(report),cases:[{verdict,facts:[],...parted(findings),inconclusive:reasonsOf(report).inconclusive,trials,names:report}],background:[{title:"\
What was exercised",facts:[...coverageFacts(report.coverage),...lightFacts(report)]},{title:"Upgrade paths",facts:pathsOf(report)}].filter(({facts:facts2})=>facts2.length>0),chart:report}}function releaseCase(report,release,verdict){
let{kind,name,before,after}=release,trials=report.trials.filter(trial=>trial.release===name),{manager="",title="",policy:values=""}=after??before??{},policy={manager,title,values,name:trials[0]?.policy??
"",explanation:`${title} with ${values||"its default settings"}.`};return{heading:{kind,name,place:placeOf(release)},verdict,facts:releaseFacts(release,trials),...parted(report.findings.filter(finding=>finding.
release===name&&!isOpen(finding))),inconclusive:[],trials,names:{modes:[],policies:[policy]}}}function outlineOf(report){return isCheck(report)?{title:"check",provenance:[],cases:report.releases.flatMap(
release=>release.verdict?releaseCase(report,release,release.verdict):[]).sort((a,b)=>MARKS.indexOf(a.verdict)-MARKS.indexOf(b.verdict)),background:[{title:"The files that changed",facts:filesOf(report)},
{title:"The rest of the repository",facts:othersOf(report)}].filter(({facts:facts2})=>facts2.length>0),closing:destructionOf(report)}:chartOutline(report)}var FATE_WORDS={deleted:"is deleted","deleted-with-crd":"is deleted with its CRD",recreated:"is deleted, and made anew",unreadable:"can no longer be read","fields-lost":"loses fields","values-changed":"\
comes back with other values",invalid:"is no longer valid","secret-lost":"loses a generated value","claims-deleted":"has its volume claims deleted","claims-abandoned":"leaves its volume claims unused"};
function titleOf({kind,name,namespace,sample,fate}){return`${sample?"The sample ":""}${kind} ${namespace?`${namespace}/`:""}${name} ${FATE_WORDS[fate]}`}function hitsOn(finding,trial){return finding.hits.
filter(hit=>hit.trial===keyOf(trial))}function raisedBy(step,trial,findings){return findings.filter(finding=>step.raised.some(({rule,cause})=>rule===finding.rule&&cause===finding.cause)&&hitsOn(finding,
trial).some(hit=>(hit.during??hit.operation??step.operation)===step.operation))}function allSteps({steps,earlierAttempts}){return[...steps,...earlierAttempts.flatMap(attempt=>attempt.steps)]}function isAbout(change,{
crd,object,path}){return object?object===`${change.kind}/${change.name}`:crd!==void 0&&crd===change.crd&&(!path||change.paths.includes(path))}function exampleOf(finding,{trials}){let trial=trials.find(
entry=>keyOf(entry)===finding.trials[0]);if(!trial||finding.severity==="note")return;let hits=hitsOn(finding,trial),changes=allSteps(trial).filter(step=>raisedBy(step,trial,[finding]).length>0).flatMap(
step=>step.changes).filter(change=>hits.some(hit=>isAbout(change,hit)));return changes.find(({diff})=>diff.length>0)??changes[0]}var Markup=class{constructor(source){this.source=source}source};function render(part){return part instanceof Markup?part.source:Array.isArray(part)?part.map(render).join(""):part===!1||part===null||part===
void 0?"":printable(String(part)).replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`)}function markup(strings,...parts){return new Markup(strings.map((literal,index)=>literal+render(parts[index])).
join(""))}var list=items=>items.length>0&&markup`<ul>${items.map(item=>markup`<li>${item}</li>`)}</ul>`,folded=(title,body)=>body&&markup`<details><summary>${title}</summary>${body}</details>`;function longList(items,most){
return items.length<=most+1?list(items):markup`${list(items.slice(0,most))}${folded(`${items.length-most} more`,list(items.slice(most)))}`}var aside=text2=>!!text2&&markup`<p class="quiet">${text2}</p>`,
copyButton=(label,text2)=>markup`<button type="button" data-copy="${text2}">${label}</button>`,copyable=command=>markup`<div class="copyable"><pre>${command}</pre>${copyButton("Copy",command)}</div>`,
term=(label,body)=>markup`<dt>${label}</dt><dd>${body}</dd>`,facts=entries=>markup`<dl>${entries.map(({label,text:text2,code:code2})=>term(label,code2?markup`<code>${text2}</code>`:text2))}</dl>`;function hrefOf(key){
return`#${encodeURIComponent(printable(key)).replace(/%(2F|3A|40)/g,decodeURIComponent)}`}var SHOWN=3,SIGNS={"-":"removed","+":"added","!":"refused"};function figure(change){let lines=change.diff.map(line=>markup`<span class="${SIGNS[line.charAt(0)]??"same"}">${line}</span>`),diff=lines.length>
0&&markup`<pre class="diff">${lines}</pre>`;return markup`<figure><figcaption>${titleOf(change)}</figcaption>${diff}</figure>`}function changeFigures(changes){let rest=changes.slice(SHOWN);return markup`${changes.
slice(0,SHOWN).map(figure)}${folded(`${rest.length} more`,rest.length>0&&markup`${rest.map(figure)}`)}
${aside(changes.some(({sample})=>sample)&&WORDS.sample)}`}var HELM_VERBS=["install","upgrade","rollback","uninstall"],ABOUT_SAMPLES=["sample-deleted","sample-damaged","unseeded"];function heading(finding,hits){let{severity,rule}=finding,operations=operationsOf(
{hits});return markup`<h3><span class="mark">${severity}</span> ${rule}${operations&&` on ${operations}`}</h3>`}function whereOf(finding){let items=placesOf(finding).map(({file,line,names})=>markup`${file&&
markup`<code>${placeOf({file,line})}</code>`}${file&&names.length>0&&": "}${names.join(", ")}`);return items.length>0&&term("Where",longList(items,12))}function trialLinks({trials},page2){let links=trials.
map(key=>markup`<a href="${page2}${hrefOf(key)}">${key}</a>`);return links.length>0&&term("Seen in",longList(links,2))}function remedyMarkup(remedy){return linesOfRemedy(remedy).map(({text:text2,paste},index)=>paste?
copyable(text2):`${index>0?" ":""}${text2}`)}function adviceTerm({label,text:text2,isRemedy}){return term(label,isRemedy?remedyMarkup(text2):text2)}function docsLink(finding){let docs=docsOf(finding);
return docs?term(docs.label,docs.url?markup`<a href="${docs.url}">${docs.text}</a>`:markup`<code>${docs.text}</code>`):!1}function findingCard(finding,report,page2=""){let{severity,message,details,command}=finding,
example=exampleOf(finding,report),steps=operationsIn(finding.hits).filter(name=>!HELM_VERBS.includes(name)).map(name=>markup`<b>${name}</b>: ${aboutScenario(name)}`),cause=causeOf(finding);return markup`<article class="${severity}">${heading(
finding,finding.hits)}
<p>${message}</p>${longList(details,6)}${example&&changeFigures([example])}${aside(ABOUT_SAMPLES.includes(finding.rule)&&!example?.sample&&WORDS.sample)}
<dl>${adviceOf(finding).map(adviceTerm)}${whereOf(finding)}${steps.length>0&&term("Operation",list(steps))}
${trialLinks(finding,page2)}${cause&&term("Cause",markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}${docsLink(finding)}
${command!==null&&severity!=="note"&&term("Run again",copyable(command))}</dl></article>\n`}function findingInTrial(finding,trial){let hits=hitsOn(finding,trial),distinct=of=>unique(hits.flatMap(hit=>of(
hit)??[])),explanation=distinct(hit=>hit.explanation||void 0).join(" ")||finding.message,remedy=distinct(hit=>hit.remedy).join(" "),[advice]=adviceOf({...finding,remedy}),details=distinct(hit=>hit.detail),
crds=distinct(hit=>hit.crd),subject=crds.length>1?count(crds.length,"CRD"):crds[0];return markup`<article class="${finding.severity}">${heading(finding,hits)}<p>${subject&&explanation!==finding.message&&
`${subject}: `}${explanation}</p>
${details.length>6?folded(count(details.length,"detail"),list(details)):list(details)}<dl>${advice&&adviceTerm(advice)}${whereOf({hits})}</dl></article>`}function link(trial,markOf){let[key,mark]=[keyOf(trial),markOf(trial)],name=`${key}: ${MARK_WORDS[mark]}`;return markup`<a class="mark ${mark}" href="${hrefOf(key)}" aria-label="${name}" title="${name}">${GLYPHS[mark]}</a>`}
function rowGroup(report,grid,rows){let[{mode}]=rows,lines=rows.map(({label,manager,policy,cells})=>{let marks=cells.map(cell=>markup`<td>${cell?.trials.map(trial=>link(trial,one=>grid.markOf(one)))}</td>`);
return markup`<tr><th scope="row" title="${policyIn(report,manager,policy).explanation}">${label}</th>${marks}</tr>\n`});return markup`<tbody><tr class="mode"><th scope="rowgroup" colspan="${grid.scenarios.
length+1}"><span>mode ${mode} <code class="quiet">${valuesIn(report,mode)}</code></span></th></tr>${lines}</tbody>`}function legend(report,grid){let scenarios=grid.scenarios.map(label=>({label,text:aboutScenario(
label)??""})),policies=uniqueBy(grid.rows,({manager,policy})=>`${manager}:${policy}`).map(({manager,policy})=>({label:policy==="default"?manager:`${manager}:${policy}`,text:policyIn(report,manager,policy).
explanation}));return markup`<details id="legend"><summary>What the columns and rows mean</summary><h3>Scenarios</h3>${facts(scenarios)}
<h3>Managers</h3>${aside(WORDS.manager)}${facts(policies)}</details>`}function gridSection(report,grid){let heads=grid.scenarios.map(name=>markup`<th scope="col" title="${aboutScenario(name)}"><span>${name}</span></th>`),
groups=[...groupBy(grid.rows,({mode})=>mode).values()].map(rows=>rowGroup(report,grid,rows)),options=MARKS.map(mark=>markup`<option value="${mark}">${MARK_WORDS[mark]}</option>`),key=MARKS.toReversed().
map(mark=>markup`<span class="key"><span class="mark ${mark}">${GLYPHS[mark]}</span> ${MARK_WORDS[mark]}</span> `);return markup`<h2 id="trials">Trials</h2>${aside(`${WORDS.trial} Arrow keys move in t\
he grid, and Enter opens a trial.`)}
<div class="filters"><input id="words" type="search" placeholder="Filter by trial, rule, CRD or file" aria-label="Filter" autocomplete="off">
<select id="verdict" aria-label="Verdict" autocomplete="off"><option value="">any verdict</option>${options}</select>
<button type="button" id="clear" hidden>Clear</button> <span id="matches" role="status"></span></div>
<div id="overview"><div class="scroll"><table id="grid" role="grid" aria-label="Trials, by mode and manager and by scenario"><thead><tr><th scope="col">Manager</th>${heads}</tr></thead>
${groups}</table></div><p id="caption" class="quiet"></p><p>${key}</p>${legend(report,grid)}</div>`}function legsSection(report){let comparison=compareLegs(report);if(!comparison)return;let{legs,differing,
alike}=comparison,cell=trial=>markup`<td>${trial?[link(trial,marksOf(report)),` ${describeOutcome(trial.outcome)}`]:"not run"}</td>`,rows=differing.map(({id,byLeg})=>markup`<tr><th scope="row">${id}</th>${byLeg.
map(cell)}</tr>`),table2=markup`<div class="scroll"><table id="legs"><tr><th scope="col">Trial</th>${legs.map(leg=>markup`<th scope="col">${leg}</th>`)}</tr>${rows}</table></div>`,same=`${rows.length>
0?count(alike,"other trial"):"Every trial"} came out the same in ${listOf(legs,20)}.`;return markup`<h2>Compatibility</h2>${aside(WORDS.leg)}${rows.length>0&&table2}${alike>0&&markup`<p>${same}</p>`}`}var COMMON_RULES=["drift-left","never-settles","release-lost","single-release"],COMMON_CAUSES=["conflict-after-edit"];function isCommonNote({severity,rule,cause,accepted}){return severity==="note"&&accepted===
null&&(COMMON_RULES.includes(rule)||COMMON_CAUSES.includes(cause))}function notesOf(findings,{allNotes}){let common=allNotes?[]:findings.filter(isCommonNote),notes=findings.filter(finding=>!common.includes(
finding));if(common.length===0)return{notes};let rules=unique(common.map(({rule})=>rule)).join(", ");return{notes,folded:`${count(common.length,"note")} true of most charts (${rules}): see report.html\
, or pass --notes.`}}var NOTICE_TITLE="What to tell your users",HINT="Set RELEASE, CHART and NAMESPACE to your own, and pass your usual values to Helm.",OCCASIONS={reinstall:"Installing again after an uninstall","reinstal\
l-renamed":"Installing under another name after an uninstall","second-release":"Installing a second release",repeat:"Upgrading with nothing changed"};function occasionOf(report,step,earlier){let{op,operation,
chart,mode}=step,version=earlier?.version??(report.from?releaseOf(report.from):"the previous release");if(operation===upgradeFails.name)return op==="goBack"?"Rolling back a failed upgrade":void 0;if(op===
"goBack")return chart==="previous"?`Rolling back to ${step.version??"the previous release"}`:"Rolling back a change of values";if(chart!=="current")return;if(op==="install")return OCCASIONS[operation]??
"Installing";if(op==="uninstall")return operation==="second-release"?"Uninstalling a second release":"Uninstalling";if(op!=="upgrade"||!earlier)return;let change=earlier.mode!==mode&&`changing to ${valuesIn(
report,mode)||"the default values"}`;return earlier.chart==="current"?change?`C${change.slice(1)}`:OCCASIONS.repeat:`Upgrading from ${version}${operation==="upgrade-reuse"?" with --reuse-values":""}${change?
` while ${change}`:""}`}var HARMS={deleted:what=>`deletes ${what}`,"deleted-with-crd":void 0,recreated:what=>`deletes and recreates ${what}`,unreadable:what=>`makes ${what} unreadable`,"fields-lost":what=>`\
drops fields from ${what}`,"values-changed":what=>`changes values in ${what}`,invalid:what=>`can make ${what} invalid`,"secret-lost":what=>`loses a generated value of ${what}`,"claims-deleted":what=>`\
deletes the volume claims of ${what}`,"claims-abandoned":what=>`leaves the volume claims of ${what} unused`};function harmOf({status,outcome,changes}){let crds=(states,words)=>{let names=Object.entries(
outcome?.crds??{}).flatMap(([name,state])=>states.includes(state)?name:[]);return names.length>0?[words(names.length>2?count(names.length,"CRD"):`the CRD${names.length>1?"s":""} ${listOf(names)}`)]:[]},
namesOf=resources=>{let kinds=unique(resources.flatMap(({sample,kind})=>sample?kind:[])),objects=resources.flatMap(({sample,kind,name})=>sample?[]:`${kind} ${name}`);return listOf([...objects,...kinds.
length>0?[`${listOf(kinds)} resources`]:[]])};return listOf([...status==="failed"||status==="refused"?["fails"]:[],...crds(["deleted","recreated","terminating"],names=>`deletes ${names}, custom resour\
ces included`),...[...groupBy(changes,({fate})=>fate).values()].flatMap(alike=>HARMS[alike[0].fate]?.(namesOf(alike))??[]),...crds(["stale"],names=>`does not update ${names}`),...crds(["missing"],names=>`\
does not create ${names}`)],10)}function troubleIn(step,findings){let cure=step.remedies.find(({worked})=>worked),harm=findings.some(finding=>finding.severity!=="note"||finding.accepted!==null||cure)&&
step.status!=="unknown"&&harmOf(step);return harm?{harm,commands:cure?cure.forUsers??[`# What worked: ${cure.remedy}.`]:[]}:void 0}function sightingsIn(report,trial,findings){return trial.steps.flatMap(
(step,index)=>{let earlier=trial.steps[index-1],staged=trial.scenario===upgradeFails.name&&step.op==="upgrade",occasion=step.status==="ignored"||staged?void 0:occasionOf(report,step,earlier);if(!occasion)
return[];let trouble=troubleIn(step,raisedBy(step,trial,findings));return{step,leg:trial.leg,occasion,mode:(earlier??step).mode,trouble}})}var policyOf=({step})=>`${step.manager}:${step.policy}`;function conditionOf(report,sightings,all){
let some=of=>{let names=unique(sightings.map(of));return names.length<unique(all.map(of)).length?names:[]},values=unique(sightings.map(({mode})=>mode)).map(mode=>valuesIn(report,mode)),limited=some(({
mode})=>mode).length>0||!values.includes(""),legs=some(({leg})=>leg??""),parts=[limited&&`with ${unique(values).map(text2=>text2||"the default values").join(", or with ")}`,legs.length>0&&`on ${legs.join(
" or ")}`].filter(Boolean);return parts.length>0?` (${parts.join("; ")})`:""}function managersOf(report,sightings,all){let names=[...groupBy(sightings,({step})=>step.manager)].map(([manager,seen])=>{let policies=unique(
seen.map(({step})=>step.policy)).map(name=>policyIn(report,manager,name)),tried2=unique(all.filter(({step})=>step.manager===manager).map(policyOf)),settings=policies.map(({values})=>values||"default s\
ettings").join("; or ");return`${policies[0]?.title}${policies.length<tried2.length?` (${settings})`:""}`});return listOf(names,10)}function adviceOn(report,all){let byPolicy=groupBy(all,policyOf),troubled=all.
filter(({trouble})=>trouble),each=[...groupBy(troubled,seen=>canonical([policyOf(seen),seen.trouble])).values()].map(sightings=>{let[{occasion,trouble:{harm="",commands=[]}={}}]=sightings,condition=conditionOf(
report,sightings,byPolicy.get(policyOf(sightings[0]))??[]),text2=`${occasion}${condition} ${harm}.`;return commands.some(command=>!command.startsWith("#"))?{text:`${text2} Do it this way instead:`,commands,
sightings}:{text:[text2,...commands.map(remark=>remark.slice(2))].join(" "),commands:[],sightings}});return[...groupBy(each,({text:text2,commands})=>canonical([text2,commands])).values()].map(alike=>({
text:alike[0].text,commands:alike[0].commands,managers:managersOf(report,alike.flatMap(({sightings})=>sightings),all)}))}function pathLines({paths}){return[...groupBy(paths,({direct,judged,via})=>direct?
"you can upgrade directly":judged?via.length>0?`upgrade to ${via.join(", then to ")} first`:"a plain upgrade is not safe for everyone":"the upgrade could not be tested")].map(([way,paths2])=>`From ${paths2.
map(({from})=>from).join(", ")}: ${way}.`)}function noticeOf(report){let byTrial=findingsByTrial({...report,findings:report.findings.filter(finding=>!isCommonNote(finding))}),sightings=report.trials.flatMap(
trial=>sightingsIn(report,trial,byTrial.get(keyOf(trial))??[])),advice=[...groupBy(sightings,({occasion})=>occasion).values()].flatMap(all=>adviceOn(report,all));if(advice.length===0&&report.paths.every(
({direct,judged})=>direct||!judged))return;let groups=[...groupBy(advice,({managers})=>managers)].map(([managers,entries])=>({managers,advice:entries.map(({text:text2,commands})=>({text:text2,commands}))})),
usesVariables=advice.some(({commands})=>commands.some(command=>command.includes('"$')));return{paths:pathLines(report),groups,hint:usesVariables?HINT:void 0}}function text(raw){return clip(printable(raw),1500).replace(/\s+/g," ").replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g,"\\$&").replace(/[&<>]/g,character=>`&#${character.charCodeAt(0)};`).replace(/@|:(?=\/\/)|(?<=www)\./gi,
"$&&#8203;")}function fenceFor(content,shortest){return"`".repeat(Math.max(shortest,...(content.match(/`+/g)??[]).map(run=>run.length+1)))}function code(raw){let line=clip(printable(raw),1500).replace(
/\s+/g," "),fence=fenceFor(line,1);return`${fence} ${line} ${fence}`}function codeBlock(language,lines){let content=printable(lines.join(`
`)),fence=fenceFor(content,3);return`${fence}${language}
${content}
${fence}`}function within(budget,parts,separator){let used=0,shown=parts.filter(part=>(used+=part.length+separator.length)<=budget);return shown.join(separator)+(shown.length<parts.length?`

${parts.length-shown.length} more are in report.html.`:"")}function noticeMarkdown({paths,groups,hint},budget=Number.POSITIVE_INFINITY){let advice=groups.flatMap(({managers,advice:entries})=>entries.map(({text:sentence,commands},index)=>[index===0&&`**With ${text(
managers)}**`,text(sentence),commands.length>0&&codeBlock("sh",commands)].filter(Boolean).join(`

`))),parts=[paths.map(path=>`- ${text(path)}`).join(`
`),hint??"",...advice];return within(budget,parts.filter(Boolean),`

`)}function noticeSection(notice){let groups=notice.groups.map(({managers,advice})=>{let parts=advice.map(({text:text2,commands})=>markup`<p>${text2}</p>${commands.length>0&&copyable(commands.join(`
`))}`);return markup`<h3>With ${managers}</h3>${parts}`}),hasCommands=notice.groups.some(({advice})=>advice.some(({commands})=>commands.length>0));return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton(
"Copy as Markdown",noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(notice.hint)}${aside(hasCommands&&"These commands are for your users' own clusters, and act on the current kubeconfig.")}${groups}</section>`}import{createHash}from"node:crypto";var SCRIPT=`// This runs in the browser. It reads only what the markup holds, and writes only text.

/** @typedef {HTMLAnchorElement} Cell A trial's mark in the grid. */

/**
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T[]}
 */
function all(type, selector, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T}
 */
function one(type, selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(\`the page has no \${selector}\`);
  return element;
}

const trials = new Map(all(HTMLDetailsElement, '.trial').map((trial) => [trial.id, trial]));
const lost = one(HTMLElement, '#lost');

/** @type {(button: HTMLElement, text: string) => Promise<void>} */
async function copy(button, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served over plain HTTP has no clipboard to ask.
    const area = Object.assign(document.createElement('textarea'), { value: text });
    button.after(area);
    area.select();
    copied = document.execCommand('copy');
    area.remove();
    button.focus();
  }
  const { label = button.textContent } = button.dataset;
  button.dataset.label = label;
  button.textContent = copied ? 'Copied' : 'Not copied';
  setTimeout(() => {
    button.textContent = label;
  }, 1500);
}

/** @type {(hash: string) => string} */
function keyOf(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

/**
 * A link from a run with other legs, or with none, still names the same trial.
 * @type {(key: string) => HTMLDetailsElement | undefined}
 */
function trialCalled(key) {
  const leg = /@[^@/]*$/;
  return trials.get(key) ?? [...trials.values()].find(({ id }) => id.replace(leg, '') === key.replace(leg, ''));
}

/** The grid of trials, and the filter above it. */
class Grid {
  words = one(HTMLInputElement, '#words');
  verdict = one(HTMLSelectElement, '#verdict');
  clearButton = one(HTMLButtonElement, '#clear');
  caption = one(HTMLElement, '#caption');

  /** @param {HTMLTableElement} table */
  constructor(table) {
    this.table = table;
    this.cells = all(HTMLAnchorElement, 'a', table);
    this.rows = all(HTMLTableRowElement, 'tbody tr:not(.mode)', table);
    this.heads = all(HTMLTableCellElement, 'thead th', table);

    for (const cell of this.cells) {
      cell.addEventListener('keydown', (event) => this.move(cell, event));
      cell.addEventListener('mouseover', () => this.explain(cell));
      cell.addEventListener('focus', () => {
        this.restOn(cell);
        this.explain(cell);
      });
    }
    this.clearButton.addEventListener('click', () => {
      this.clear();
      this.words.focus();
    });
    for (const input of [this.words, this.verdict]) input.addEventListener('input', () => this.filter());
    this.filter();
  }

  /** @type {(root: ParentNode | undefined) => Cell[]} */
  shownIn(root) {
    return root ? all(HTMLAnchorElement, 'a:not([hidden])', root) : [];
  }

  /** @type {(cell: Cell) => { row: HTMLTableRowElement | undefined, column: number }} */
  placeOf(cell) {
    return { row: cell.closest('tr') ?? undefined, column: cell.closest('td')?.cellIndex ?? 0 };
  }

  /**
   * The grid is one tab stop.
   * @type {(stop: Cell | undefined) => void}
   */
  restOn(stop) {
    for (const cell of this.cells) cell.tabIndex = cell === stop ? 0 : -1;
  }

  /** @type {() => void} */
  filter() {
    const wanted = this.words.value.toLowerCase().split(/\\s+/).filter(Boolean);
    const verdict = this.verdict.value;
    for (const trial of trials.values()) {
      const { words = '', mark } = trial.dataset;
      trial.hidden = !wanted.every((word) => words.toLowerCase().includes(word)) || ![mark, ''].includes(verdict);
    }
    for (const cell of this.cells) cell.hidden = trials.get(keyOf(cell.hash))?.hidden ?? true;
    this.hideEmptyLines();

    const found = [...trials.values()].filter(({ hidden }) => !hidden).length;
    const filtering = wanted.length > 0 || verdict !== '';
    const total = \`\${trials.size} \${trials.size === 1 ? 'trial' : 'trials'}\`;
    const matches = found > 0 ? \`\${found} of \${total}\` : 'No trial matches this filter.';
    one(HTMLElement, '#matches').textContent = filtering ? matches : total;
    one(HTMLElement, '#overview').hidden = found === 0;
    this.clearButton.hidden = !filtering;
    this.caption.textContent = '';
    this.restOn(this.shownIn(this.table)[0]);
  }

  /** @type {() => void} */
  hideEmptyLines() {
    for (const part of [...this.rows, ...this.table.tBodies]) part.hidden = this.shownIn(part).length === 0;
    for (const head of this.heads.slice(1)) {
      const column = this.rows.flatMap((row) => row.cells[head.cellIndex] ?? []);
      const empty = column.every((box) => this.shownIn(box).length === 0);
      for (const box of [head, ...column]) box.hidden = empty;
    }
    for (const mode of all(HTMLTableCellElement, '.mode th', this.table))
      mode.colSpan = this.heads.filter(({ hidden }) => !hidden).length;
  }

  /** @type {() => void} */
  clear() {
    this.words.value = '';
    this.verdict.value = '';
    this.filter();
  }

  /** @type {(cell: Cell, event: KeyboardEvent) => void} */
  move(cell, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { row, column } = this.placeOf(cell);
    const across = this.shownIn(row);
    const down = this.rows.flatMap((other) => (other === row ? cell : this.shownIn(other.cells[column]).slice(0, 1)));
    /** @type {(line: Cell[], by: number) => Cell} */
    const step = (line, by) => line[line.indexOf(cell) + by] ?? cell;
    const next = {
      ArrowLeft: step(across, -1),
      ArrowRight: step(across, 1),
      ArrowUp: step(down, -1),
      ArrowDown: step(down, 1),
      Home: across[0],
      End: across.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** @type {(cell: Cell) => void} */
  explain(cell) {
    const { row, column } = this.placeOf(cell);
    this.caption.textContent = [\`\${cell.title}.\`, this.heads[column]?.title, row?.cells[0]?.title].join(' ');
  }

  /** @type {(trial: Element) => void} */
  focusOn(trial) {
    this.cells.find(({ hash }) => keyOf(hash) === trial.id)?.focus();
  }
}

// The page of check has no grid.
const [grid] = all(HTMLTableElement, '#grid').map((table) => new Grid(table));

/** @type {(hash: string) => void} */
function reveal(hash) {
  const key = keyOf(hash);
  const trial = trialCalled(key);
  lost.hidden = key === '' || Boolean(trial ?? document.getElementById(key));
  lost.textContent = \`This report has no trial \${key}. The plan may have changed, or the run was narrowed.\`;
  if (!trial) return;
  if (trial.hidden) grid?.clear();
  for (const other of trials.values()) other.classList.toggle('linked', other === trial);
  trial.open = true;
  trial.scrollIntoView();
  one(HTMLElement, 'summary', trial).focus({ preventScroll: true });
}

document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copy: text, link, back } = target.dataset;
  const trial = target.closest('.trial');
  if (text !== undefined) void copy(target, text);
  if (link !== undefined) void copy(target, new URL(link, location.href).href);
  if (back !== undefined && trial) grid?.focusOn(trial);
  // A link to where the address already points changes nothing, and so is not told of.
  if (target instanceof HTMLAnchorElement && target.hash && target.hash === location.hash && !ctrlKey && !metaKey)
    setTimeout(() => reveal(target.hash));
  if (trial instanceof HTMLDetailsElement && !trial.open) {
    history.replaceState(null, '', one(HTMLElement, '[data-link]', trial).dataset.link);
    lost.hidden = true;
  }
});
addEventListener('hashchange', () => reveal(location.hash));
// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.
addEventListener('load', () => setTimeout(() => document.querySelector('.trial.linked')?.scrollIntoView()));
reveal(location.hash);
`,STYLE=`:root {
  color-scheme: light dark;
  --line: #8884;
  --soft: #8881;
  --fail: #d1242f;
  --warn: #9a6700;
  --pass: #1a7f37;
  --note: #0969da;
  --inconclusive: #8250df;
  --skipped: #6e7781;
}
@media (prefers-color-scheme: dark) {
  :root {
    --fail: #ff7b72;
    --warn: #e3b341;
    --pass: #56d364;
    --note: #79c0ff;
    --inconclusive: #d2a8ff;
  }
}
[hidden] {
  /* biome-ignore lint/complexity/noImportantStyles: it has to win over every rule that sets display. */
  display: none !important;
}
body {
  font:
    15px / 1.5 system-ui,
    sans-serif;
  max-width: 70rem;
  margin: 2rem auto;
  padding: 0 1rem;
  overflow-wrap: anywhere;
  background: Canvas;
}
h1 {
  font-size: 1.35rem;
  color: var(--c);
}
h2 {
  font-size: 1.1rem;
  margin-top: 2rem;
}
h3 {
  font-size: 1rem;
  margin: 0.5rem 0 0.3rem;
}
.fail,
.error {
  --c: var(--fail);
}
.warn,
.warning {
  --c: var(--warn);
}
.pass {
  --c: var(--pass);
}
.note {
  --c: var(--note);
}
.inconclusive {
  --c: var(--inconclusive);
}
.skipped {
  --c: var(--skipped);
}
.mark {
  color: var(--c);
  font-weight: 600;
  text-decoration: none;
}
.quiet {
  opacity: 0.75;
  font-weight: 400;
}
article,
#lost {
  border-left: 4px solid var(--c);
  background: var(--soft);
  padding: 0.3rem 1rem;
  margin: 0.8rem 0;
}
#lost {
  position: sticky;
  top: 0;
  z-index: 2;
  background: color-mix(in srgb, var(--c) 20%, Canvas);
}
p,
ul {
  margin: 0.4rem 0;
}
ul,
ol {
  padding-left: 1.4rem;
}
dl {
  display: grid;
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
  gap: 0.2rem 0.8rem;
  margin: 0.5rem 0;
}
dt {
  font-weight: 600;
}
dd {
  margin: 0;
}
dd ul {
  list-style: none;
  margin: 0;
  padding: 0;
}
code,
pre {
  font:
    13px / 1.45 ui-monospace,
    monospace;
}
pre {
  white-space: pre-wrap;
  background: var(--soft);
  padding: 0.5rem;
  margin: 0.3rem 0;
}
button,
input,
select {
  font: inherit;
  padding: 0.2rem 0.5rem;
}
button {
  font-size: 13px;
  font-weight: 400;
  cursor: pointer;
  white-space: nowrap;
}
summary {
  cursor: pointer;
}
.copyable {
  display: flex;
  align-items: start;
  gap: 0.4rem;
  margin: 0.3rem 0;
}
.copyable pre {
  flex: 1;
  min-width: 0;
  margin: 0;
}
figure {
  margin: 0.5rem 0;
}
figcaption {
  font-weight: 600;
}
.diff span {
  display: block;
}
.removed {
  color: var(--fail);
}
.added {
  color: var(--pass);
}
.refused {
  color: var(--warn);
}
.same {
  opacity: 0.75;
}
.filters {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem;
  margin: 0.6rem 0;
}
#words {
  flex: 0 1 20rem;
  min-width: 0;
}
.scroll {
  overflow-x: auto;
  scroll-padding-left: 11rem;
  container-type: inline-size;
}
table {
  border-collapse: separate;
  border-spacing: 0;
}
th,
td {
  border: solid var(--line);
  border-width: 0 1px 1px 0;
  padding: 0.2rem 0.6rem;
  text-align: left;
  font-weight: 500;
}
td {
  font-weight: 400;
}
tr > th:first-child {
  position: sticky;
  left: 0;
  z-index: 1;
  background: Canvas;
}
#grid tr > th:first-child {
  width: 9.5rem;
  min-width: 9.5rem;
}
#grid thead th {
  vertical-align: bottom;
}
#grid thead th + th {
  padding: 0.3rem 0;
  text-align: center;
}
#grid thead span {
  writing-mode: vertical-rl;
  rotate: 180deg;
  white-space: nowrap;
}
#grid .mode th {
  position: static;
  background: var(--soft);
  font-weight: 600;
}
.mode span {
  position: sticky;
  left: 0.6rem;
  display: inline-block;
  max-width: 92cqw;
}
#grid td {
  text-align: center;
  white-space: nowrap;
  padding: 0;
}
#grid td a {
  display: inline-block;
  width: 2rem;
  padding: 0.25rem 0;
  outline-offset: -2px;
  background: color-mix(in srgb, var(--c) 14%, transparent);
}
#legs th,
#legs td {
  min-width: 8rem;
  vertical-align: top;
}
#caption {
  min-height: 3em;
}
.key {
  white-space: nowrap;
  margin-right: 1rem;
}
#legend {
  margin-bottom: 1rem;
}
.trial {
  border-top: 1px solid var(--line);
  padding: 0.25rem 0;
  scroll-margin-top: 0.6rem;
}
.trial.linked[open] {
  outline: 2px solid var(--c);
  outline-offset: 4px;
}
.step {
  margin: 0.6rem 0;
  padding: 0.1rem 0.6rem;
  border-left: 4px solid transparent;
}
.step.marked {
  border-color: var(--c);
  background: color-mix(in srgb, var(--c) 6%, transparent);
}
@media (max-width: 36rem) {
  body {
    margin: 1rem auto;
    padding: 0 0.6rem;
  }
  article {
    padding: 0.3rem 0.6rem;
  }
  dl {
    display: block;
  }
  dd {
    margin-bottom: 0.4rem;
  }
  .copyable {
    flex-direction: column;
    align-items: stretch;
  }
  .copyable button {
    align-self: end;
  }
  #grid tr > th:first-child {
    font-size: 13px;
    padding: 0.2rem 0.3rem;
  }
}
`;function page(title,body){let policy=`default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Markup(STYLE)}</style>
${body}
<script type="module">${new Markup(SCRIPT)}</script></html>\n`.source}var REPLAYING=aside(`These commands repeat the trial, harm included, so never aim them at a cluster that matters. They run only once ${TEST_KUBECONFIG} names the kubeconfig of a throwaway cluster.`),ACTIONS={
install:(manager,chart)=>`${manager} installs ${chart}`,upgrade:(manager,chart)=>`${manager} upgrades to ${chart}`,goBack:(manager,chart)=>`${manager} rolls back to ${chart}`,uninstall:manager=>`${manager}\
 uninstalls the release`,reconcile:(manager,chart)=>`${manager} is asked again for ${chart}`,adopt:(manager,chart)=>`${manager} adopts the release, at ${chart}`,letGo:manager=>`${manager} stops managi\
ng the release`,editCrd:()=>"Someone edits a CRD by hand",deleteCrd:()=>"Someone deletes a CRD by hand",editObject:()=>"Someone edits one of the chart's objects by hand",changeRelease:()=>"Someone run\
s helm upgrade by hand",removeRelease:()=>"Someone runs helm uninstall by hand"},STATUS_WORDS={done:"",ignored:": under its policy, it does nothing",refused:": refused",failed:": failed",unknown:": cu\
t short"};function titleOf2(report,{op,manager,policy,chart,version,mode,status}){let values=valuesIn(report,mode),which=chart==="current"?"this chart":"an earlier release",what=`${version?`${version}\
 (${which})`:which}${values&&` with ${values}`}`;return(ACTIONS[op]?.(policyIn(report,manager,policy).title,what)??op)+STATUS_WORDS[status]}function transcript(commands,setup=[]){let all=[...setup.map(
command=>({command,output:""})),...commands.flatMap(({byHand=[],...ran})=>[ran,...byHand.map(command=>({command,output:""}))])],isRemark=command=>command.startsWith("#"),lines=all.flatMap(({command,output})=>[
isRemark(command)?command:`$ ${command}`,output]),script=all.flatMap(({command})=>isRemark(command)?[]:command).join(`
`);return all.length>0&&markup`<div class="copyable"><pre>${lines.filter(Boolean).join(`
`)}</pre>${script&&copyButton("Copy",script)}</div>`}function badge(raised){let severity=SEVERITIES.find(level=>raised.some(finding=>finding.severity===level)),rules=unique(raised.map(({rule})=>rule)).
join(", ");return severity&&{severity,text:markup`<p class="mark">${severity==="note"?"The note is about this step":"This step did the harm"}: ${rules}</p>`}}function stepItem(report,step,raised,setup){
let{commands,error,outcome,changes}=step,states=Object.entries(outcome?.crds??{}).filter(([,state])=>state!=="unchanged"&&state!=="created").map(([crd,state])=>`${crd}: ${CRD_WORDS[state]}`),unsaid=error&&
!commands.some(({output})=>output.includes(error.slice(0,80))),marked=badge(raised),remedies=step.remedies.map(({remedy,worked,commands:calls})=>folded(`Tried ${remedy}: it ${worked?"worked":"did not \
work"}`,transcript(calls)||markup`No call was made.`));return markup`<li class="step${marked&&` marked ${marked.severity}`}"><b>${titleOf2(report,step)}</b> <span class="quiet">${step.seconds} s</span>${marked?.
text}
${transcript(commands,setup)}${unsaid&&markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome)}.</p>
${longList([...states,...step.notExecuted.map(hook=>`${hook} was not run`)],5)}${changeFigures(changes)}
${folded("Changes to live CRDs",list(step.crdChanges))}${remedies}</li>`}function stepList(report,trial,steps,findings){let items=steps.map((step,index)=>{let done=steps.slice(0,index).flatMap(({setup:setup2})=>setup2),setup=step.setup.filter(command=>!done.includes(command));
return stepItem(report,step,raisedBy(step,trial,findings),setup)});return items.length>0&&markup`${REPLAYING}<ol>${items}</ol>`}function setting(report,trial){let{scenario,mode,toMode,manager,policy,cluster,
controller}=trial,modeText=name=>`${name} (${valuesIn(report,name)||"no values of its own"})`,place=cluster==="local"?"a local control plane, without pods":cluster==="existing"?"an existing cluster":cluster;
return markup`<dl>${term("Scenario",aboutScenario(scenario)??scenario)}${term("Mode",[modeText(mode),toMode&&`, then ${modeText(toMode)}`])}
${term("Manager",[policyIn(report,manager,policy).explanation,controller==="emulated"&&` ${WORDS.emulated}`])}
${term("Ran on",`${place??"no cluster"}${trial.alsoLocal?" and on a local control plane":""}, with Kubernetes ${trial.kubernetesVersion} and Helm ${trial.helmVersion}`)}
${term("Run again",copyable(trial.command))}</dl>`}function trialDetails(report,trial,mark,findings){let key=keyOf(trial),rules=unique(findings.map(({rule})=>rule)).join(", "),hit=findings.flatMap(finding=>hitsOn(
finding,trial)).flatMap(({crd,object,file})=>[crd,object,file]),words=[key,rules,...unique(hit)].filter(Boolean).join(" "),earlier=trial.earlierAttempts.map(({cluster,reason,steps})=>folded(`First tri\
ed on ${cluster}, where ${reason}`,stepList(report,trial,steps,findings)));return markup`<details class="trial ${mark}" id="${key}" data-mark="${mark}" data-words="${words}">
<summary><span class="mark" role="img" aria-label="${MARK_WORDS[mark]}">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
${[trial.reason,...trial.caveats].map(text2=>text2&&markup`<p>${text2}</p>`)}${findings.map(finding=>findingInTrial(finding,trial))}
${setting(report,trial)}${earlier}${stepList(report,trial,trial.steps,findings)}
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> ${report.modes.length>0&&markup`<button type="button" data-back>Back to the grid</button>`}</p></details>\n`}var section=(title,entries)=>entries.length>0&&markup`<h2>${title}</h2>${facts(entries)}`;function modesSection({modes}){let terms=modes.map(mode=>{let values=valuesOf(mode);return term(mode.name,markup`${values?
markup`<code>${values}</code>`:"No values of its own"}: ${describeMode(mode)}`)});return markup`<h2>Modes</h2>${aside(`${WORDS.mode} ${WORDS.keep}`)}<dl>${terms}</dl>`}function caseSection(report,{heading:heading2,
verdict,findings,notes,...shown},file=""){let cards=some=>some.map(finding=>findingCard(finding,report,file)),title=heading2&&markup`<h2 class="${verdict}">${GLYPHS[verdict]} ${heading2.kind} ${heading2.
name}</h2>${aside(heading2.place)}${facts(shown.facts)}`;return markup`<section>${title}${cards(findings)}${shown.inconclusive.map(({label,text:text2})=>markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text2}</p></article>`)}
${folded(count(notes.length,"note"),notes.length>0&&markup`${cards(notes)}`)}</section>\n`}function chartSections(report){let changes=report.crdChanges.map(({crd,message,breaking})=>`${crd}: ${message}${breaking?
" This can break existing resources.":""}`),notice=noticeOf(report);return markup`${folded(`${count(changes.length,"CRD change")} since the previous chart`,list(firstOf(changes,2e3)))}
${folded(`${count(report.leftOut.length,"trial")} left out`,list(reasonsOf(report).leftOut.map(({label,text:text2})=>`${label}: ${text2}`)))}
${notice&&noticeSection(notice)}`}var headline=({verdict,summary})=>markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${verdict}">${GLYPHS[verdict]} ${summary}</h1>`;function chartsPage(report){let sections=briefRowsOf(report).map(({chart,mark,result,page:file,report:own})=>{let link2=own&&markup` <a href="${file}">See its ${count(
own.trials.length,"trial")}</a>`,findings=own&&outlineOf(own).cases.map(shown=>caseSection(own,shown,file));return markup`<h2><span class="mark ${mark}">${GLYPHS[mark]}</span> ${chart}</h2><p>${result}${link2}</p>\n${findings}`});
return page("seatrial: charts",markup`${headline(report)}\n${sections}`)}function toHtml(report){if(isCharts(report))return chartsPage(report);let{title,provenance,cases,background,closing,chart}=outlineOf(
report),[byTrial,markOf]=[findingsByTrial(report),marksOf(report)],trials=cases.flatMap(({names,trials:some})=>some.map(trial=>trialDetails(names,trial,markOf(trial),byTrial.get(keyOf(trial))??[]))),body=markup`${headline(
report)}${closing&&markup`<p><b>${closing}</b></p>`}
<p class="quiet">${provenance.join(" ")} ${trials.length>0&&markup`<a href="#trials">Go to the trials</a>`}</p>
${cases.map(shown=>caseSection(report,shown))}${chart&&chartSections(chart)}${background.map(part=>section(part.title,part.facts))}
${legsSection(report)}${chart?[modesSection(chart),gridSection(chart,gridOf(chart))]:trials.length>0&&markup`<h2 id="trials">Trials</h2>`}
${trials}`;return page(`seatrial: ${title}`,body)}var secondsOf=trials=>trials.flatMap(({steps})=>steps).reduce((sum,{seconds})=>sum+seconds,0);function testsOf(report,{heading:heading2,verdict,facts:facts2,trials,...shown},gate){let findings=[...shown.
findings,...shown.notes],output=facts2.map(({label,text:text2})=>`${label}: ${text2}`).join(`
`),unanswered2=(reason,skipped=!1)=>reason?{[skipped||gate.allowInconclusive?"skipped":"unknown"]:reason}:{};if(heading2){let open=report.findings.find(finding=>finding.release===heading2.name&&isOpen(
finding)),reason=verdict==="inconclusive"&&(open?.details[0]??null);return[{suite:heading2.kind,name:heading2.name,seconds:secondsOf(trials),findings,output,...unanswered2(reason)}]}let byTrial=findingsByTrial(
{findings}),others=findings.filter(finding=>finding.trials.length===0&&failsGate([finding],gate));return[...trials.map(trial=>({suite:`${trial.mode}/${trial.manager}:${trial.policy}`,name:keyOf(trial),
seconds:secondsOf([trial]),findings:byTrial.get(keyOf(trial))??[],output:describeOutcome(trial.outcome),...unanswered2(trial.reason,trial.verdict==="skipped")})),...others.map(finding=>({suite:"chart",
name:finding.rule,seconds:0,findings:[finding],output:""}))]}function gateOf({gate}){return{...gate,failOn:gate.failOn==="never"?"error":gate.failOn}}var WHOLE_RUN={suite:"chart",name:"run",seconds:0,
findings:[],output:""};function testsIn(report){let{cases,chart}=outlineOf(report),gate=gateOf(report);return[...cases.flatMap(entry=>testsOf(report,entry,gate)),...report.problems.map(unknown=>({...WHOLE_RUN,
unknown}))].map(entry=>({...entry,classname:chart?.chart.name??"check",failure:entry.findings.find(finding=>failsGate([finding],gate))}))}function testsOfCharts(report){return[...rowsOf(report).flatMap(
({chart,status,result,report:own})=>{let whole={...WHOLE_RUN,[status==="unfinished"?"unknown":"skipped"]:result};return[...own?testsIn(own):[],...status==="tried"?[]:[whole]].map(entry=>({...entry,classname:chart,
suite:`${chart}: ${entry.suite}`}))}),...report.problems.map(unknown=>({...WHOLE_RUN,classname:"charts",unknown}))]}function toJunit(report){let counts=cases2=>{let passed=cases2.filter(entry=>!entry.
failure),[errors,skipped]=[passed.filter(({unknown})=>unknown),passed.filter(entry=>entry.skipped)];return markup`tests="${cases2.length}" failures="${cases2.length-passed.length}" errors="${errors.length}" skipped="${skipped.
length}"`},testCase=entry=>{let{failure:failed,classname}=entry,said=entry.findings.map(({severity,rule,message,remedy})=>`${severity} ${rule}: ${message} ${remedy}`).join(`
`),result=failed?markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>`:entry.unknown&&markup`<error type="inconclusive" message="${entry.unknown}"/>`||entry.skipped&&markup`<skipped message="${entry.
skipped}"/>`,output=[entry.output,failed?"":said].filter(Boolean).join(`
`);return markup`    <testcase classname="${classname}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output}</system-out></testcase>\n`},cases=isCharts(report)?testsOfCharts(
report):testsIn(report),suites=[...groupBy(cases,({suite})=>suite)].map(([name,some])=>markup`  <testsuite name="${name}" ${counts(some)}>\n${some.map(testCase)}  </testsuite>\n`);return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(
cases)}>\n${suites}</testsuites>\n`.source}var BUDGET={all:64e3,findings:2e4,notice:6e3,notes:5e3,table:5e3,grid:6e3,small:2400},LAST_LINES=200,ICONS={fail:"\u274C",error:"\u274C",inconclusive:"\u2753",warn:"\u26A0\uFE0F",warning:"\u26A0\uFE0F",
note:"\u2139\uFE0F",pass:"\u2705",skipped:"\u2796"};function table(header,rows,budget=BUDGET.table){let line=cells=>`| ${cells.join(" | ")} |`;return`${line(header)}
${line(header.map(()=>"---"))}
${within(budget,rows.map(line),`
`)}`}function folded2(title,body){return`<details><summary>${title}</summary>

${body}

</details>`}function findingBlock(finding,report){let[place,operations,example]=[placeOf(finding),operationsOf(finding),exampleOf(finding,report)],details=firstOf(finding.details,5).map(detail=>`- ${text(
detail)}`),facts2=factsOf(finding).map(fact=>{if(fact.url)return`- **${fact.label}:** [${text(fact.text)}](<${fact.url}>)`;let parts=fact.isRemedy?linesOfRemedy(fact.text):[{text:fact.text,paste:fact.
code}];return`- **${fact.label}:** ${parts.map(part=>(part.paste?code:text)(part.text)).join("<br>")}`});return[`#### ${ICONS[finding.severity]} ${finding.rule}${operations&&` on ${text(operations)}`}${place&&
` in ${code(place)}`}`,text(finding.message),details.join(`
`),example&&codeBlock("diff",[`# ${titleOf(example)}`,...firstLines(example.diff,10).map(line=>clip(line,300))]),facts2.join(`
`)].filter(Boolean).join(`

`)}function glossary(report){let{scenarios,rows}=gridOf(report),policies=uniqueBy(rows,({manager,policy})=>`${manager}:${policy}`),lines=[...[WORDS.trial,WORDS.mode,WORDS.manager,WORDS.keep].map(text),
...scenarios.map(name=>`**${text(name)}**: ${text(aboutScenario(name)??"")}`),...policies.map(({manager,policy})=>`**${text(`${manager}:${policy}`)}**: ${text(policyIn(report,manager,policy).explanation)}`)];
return folded2("What the columns and rows mean",within(BUDGET.table,lines.map(line=>`- ${line}`),`
`))}function gridTable(report,{scenarios,rows:all},columns){let rows=all.map(row=>({...row,cells:columns.map(name=>row.cells[scenarios.indexOf(name)])})).filter(({cells})=>cells.some(Boolean)),troubled=row=>row.
cells.some(cell=>cell&&["fail","inconclusive","warn"].includes(cell.mark)),ordered=rows.length>60?[...rows.filter(troubled),...rows.filter(row=>!troubled(row))]:rows,body=ordered.flatMap(({mode,label,
cells},index)=>[...mode===ordered[index-1]?.mode?[]:[[`**mode ${text(mode)}** ${text(valuesIn(report,mode))}`.trim()]],[text(label),...cells.map(cell=>cell?ICONS[cell.mark]:"")]]);return table(["Manag\
er",...columns.map(name=>`<sub>${text(name)}</sub>`)],body,BUDGET.grid)}function gridTables(report){let grid=gridOf(report);return[...[...groupBy(grid.scenarios,name=>String(scenariosCalled("drift").includes(
name))).values()].map(columns=>gridTable(report,grid,columns)),"\u2705 pass \xB7 \u2139\uFE0F pass, with a note \xB7 \u26A0\uFE0F warning \xB7 \u274C error \xB7 \u2753 inconclusive \xB7 \u2796 skipped",
glossary(report)].join(`

`)}function legsTable(report){let comparison=compareLegs(report);if(!comparison)return[];let{legs,differing,alike}=comparison,rows=differing.map(({id,byLeg})=>[text(id),...byLeg.map(trial=>trial?`${ICONS[trial.
verdict]} ${text(describeOutcome(trial.outcome))}`:"not run")]),same=`${count(alike,"trial")} came out the same in ${text(legs.join(", "))}.`;return["### Compatibility",...rows.length>0?[table(["Trial",
...legs.map(text)],rows)]:[],same]}function factList(facts2,budget=BUDGET.small){return within(budget,facts2.map(fact=>`- **${text(fact.label)}:** ${text(fact.text)}`),`
`)}var joined=(budget,blocks)=>within(budget,blocks.filter(block=>!!block),`

`);function caseBlock(report,{heading:heading2,verdict,facts:facts2,findings,inconclusive,...shown},room){let{notes,folded:common}=notesOf(shown.notes,report),blocksOf=(budget,some)=>joined(budget,some.
map(finding=>findingBlock(finding,report)));return joined(room,[heading2?`### ${ICONS[verdict]} ${text(`${heading2.kind} ${heading2.name}`)} in ${code(heading2.place)}`:findings.length>0&&"### Finding\
s",factList(facts2,BUDGET.notes),blocksOf(Math.min(BUDGET.findings,room-LAST_LINES),findings),inconclusive.length>0&&`### Inconclusive

${factList(inconclusive)}`,notes.length>0&&folded2(count(notes.length,"note"),blocksOf(BUDGET.notes,notes)),common&&text(common)])}function planBlocks(report){let{leftOut}=reasonsOf(report),modes=report.
modes.map(mode=>{let values=valuesOf(mode);return`- **${text(mode.name)}**${values&&` (${code(values)})`}: ${text(describeMode(mode))}`});return[report.trials.length>0&&`### Trials

${gridTables(report)}`,within(BUDGET.small,modes,`
`),leftOut.length>0&&folded2(`${count(report.leftOut.length,"trial")} left out`,factList(leftOut))]}function bodyOf(report,room){let{provenance,cases,background,closing,chart}=outlineOf(report),notice=chart&&
noticeOf(chart),forCases=Math.min(room,BUDGET.all-2*BUDGET.notice);return[joined(forCases,cases.map(shown=>caseBlock(report,shown,room-LAST_LINES))),notice&&`### ${NOTICE_TITLE}

${noticeMarkdown(notice,BUDGET.notice)}`,...background.map(({title,facts:facts2})=>`### ${title}

${factList(facts2,BUDGET.table)}`),...legsTable(report),...chart?planBlocks(chart):[],text(provenance.join(" ")),closing&&`**${text(closing)}**`]}function chartBlocks(report){let lines=briefRowsOf(report).
map(({chart,mark,result})=>[`${ICONS[mark]} ${text(chart)}`,text(result)]),overview=lines.length>0?table(["Chart","Result"],lines,BUDGET.findings):"",rows=rowsOf(report).filter(row=>row.report),left=BUDGET.
all-BUDGET.small-overview.length,sections=rows.map(({chart,mark,report:own},index)=>{let sharers=rows.slice(index).filter(row=>row.mark==="pass"==(mark==="pass")).length,room=left/sharers-2*LAST_LINES;
if(!own||room<2*LAST_LINES)return!1;let body=joined(room,bodyOf(own,room-LAST_LINES)),section2=`## ${ICONS[mark]} ${text(chart)}

${mark==="pass"?folded2("Its report",body):body}`;return left-=section2.length,section2});return[overview,...sections]}function toMarkdown(report){let body=isCharts(report)?chartBlocks(report):bodyOf(
report,BUDGET.all);return`${joined(BUDGET.all,[`${ICONS[report.verdict]} **${text(report.summary)}**`,...body])}
`}var JSON_FILE="report.json",FORMATS={[JSON_FILE]:report=>`${JSON.stringify(report,null,1)}
`,"report.md":toMarkdown,"report.html":toHtml,"junit.xml":toJunit};async function forgetReport(dir){let pages=(await readdir(dir).catch(()=>[])).filter(isChartPage);await Promise.allSettled([...Object.
keys(FORMATS),...pages].map(name=>rm(join(dir,name))))}async function assertWritable(dir){try{await mkdir(dir,{recursive:!0}),await access(dir,constants.W_OK)}catch(error){throw new BadInput(`report-d\
ir: cannot write to ${dir}: ${messageOf(error)}`)}}async function writeReport(dir,report){await mkdir(dir,{recursive:!0});let files=Object.entries(FORMATS);for(let{page:page2,report:own}of isCharts(report)?
rowsOf(report):[])own&&files.push([page2,()=>toHtml(own)]);for(let[name,format]of files){let partial=join(dir,`.${name}.${process.pid}`);try{await writeFile(partial,format(report)),await rename(partial,
join(dir,name))}catch(error){throw await rm(partial,{force:!0}),new CouldNotTell(`could not write ${join(dir,name)}: ${messageOf(error)}`)}}}function troubleIn2(report){return report.findings.filter(({severity})=>severity!=="note").flatMap(hitsIn)}var hasAnswer=({reason})=>!reason,kindOf=trial=>canonical([trial?.manager,trial?.policy,trial?.
scenario]),harmOf2=({rule,severity,crd,object,path})=>[rule,severity,crd,object,path];function marksOf2(report){let trials=new Map(report.trials.map(trial=>[trial.id,trial]));return hit=>[canonical([harmOf2(
hit),kindOf(trials.get(hit.trial??""))]),canonical([harmOf2(hit),hit.cause,hit.operation])]}function breakingChanges({crdChanges}){let warning={rule:"breaking-change",severity:"warning",cause:"",explanation:"",
remedy:""};return crdChanges.flatMap(({breaking,crd,path})=>breaking?[{...warning,crd,path:path??void 0}]:[])}function withLesser(hit){let warning={...hit,severity:"warning"};return[hit,warning,...hit.
rule==="crd-deleted"?[{...warning,rule:"conversion-orphaned"}]:[]]}function brought(before,after){let known=new Set(before.flatMap(report=>[...troubleIn2(report),...breakingChanges(report)].flatMap(withLesser).
flatMap(marksOf2(report)))),marks=marksOf2(after);return troubleIn2(after).filter(hit=>!marks(hit).some(mark=>known.has(mark)))}function cured(hits,before,after){let[marksBefore,marksAfter]=[marksOf2(
before),marksOf2(after)],still=new Set(troubleIn2(after).flatMap(marksAfter)),trials=new Map(before.trials.map(trial=>[trial.id,trial])),isAnswered=id=>{let alike=after.trials.filter(trial=>kindOf(trial)===
kindOf(trials.get(id))),counterparts=alike.filter(trial=>trial.id===id||!trials.has(trial.id)&&trial.verdict!=="skipped");return alike.some(hasAnswer)&&counterparts.every(hasAnswer)};return hits.filter(
hit=>(!hit.trial||isAnswered(hit.trial))&&!marksBefore(hit).some(mark=>still.has(mark)))}function unanswered(before,after){let earlier=before.flatMap(({trials})=>trials),isLost=trial=>{let same=earlier.
filter(({id})=>id===trial.id);return same.length>0?same.some(hasAnswer):trial.verdict!=="skipped"&&earlier.filter(old=>kindOf(old)===kindOf(trial)).every(hasAnswer)};return uniqueBy(after.trials.filter(
trial=>!hasAnswer(trial)&&isLost(trial)),kindOf)}import{rename as rename2,rm as rm2,writeFile as writeFile2}from"node:fs/promises";import{join as join2}from"node:path";var PATCH_FILE="fix.patch";async function forgetFix(dir){await Promise.allSettled([forgetReport(dir),rm2(join2(dir,PATCH_FILE))])}async function savePatch(dir,patch){let[path,partial]=[join2(dir,PATCH_FILE),
join2(dir,`.${PATCH_FILE}.${process.pid}`)];try{return await writeFile2(partial,patch,{flush:!0}),await rename2(partial,path),path}catch(error){throw await rm2(partial,{force:!0}),new CouldNotTell(`co\
uld not write ${path}: ${messageOf(error)}. No file of the chart was changed.`)}}var AT_ONCE=4;function isSuspect(pair,path){let{was,now}=pair;return path.some(name=>name!==name.trim())||now.reads.checked.has(keyOf2(path))?!1:was.reads.names(path)?!now.reads.names(path)||leftDefaults(
pair,path):!now.reads.mayRead(path)&&(was.reads.mayRead(path)||leftDefaults(pair,path)||lostWord(pair,path))}async function proveRead({was,now},path){let from=valueAt(mergeValues(was.reads.defaults,was.
values),path);for(let context of contextsFor(was.reads,was.values,path)){if(!await now.render(mergeValues(now.values,context)))continue;let given=mergeValues(was.values,context);for(let to of probesFor(
was.reads,path,from)){let effect=await was.effectOf(given,withKey(given,path,to));if(effect&&!isNone(effect))return{path,context,from,to,effect}}}}async function ignores({now},{path,to,from},given){for(let value of now.
reads.mayRead(path)||typeof to=="boolean"?[to,from]:[to]){let effect=await now.effectOf(given,withKey(given,path,value));if(!effect||!isNone(effect))return!1}return!0}function goesOn({file,object:old},before,after){
let{kind,metadata}=old,isLike=object=>object.kind===kind||[object,old].every(own=>valueAt(own,["spec","template"])),inFile=all=>all.filter(own=>own.file===file&&own.object.kind===kind).length;return after.
some(({object})=>isLike(object)&&object.metadata.name===metadata.name)||inFile(after)>=Math.max(1,inFile(before))}async function follow(pair,path){let{was,now}=pair,proof=await proveRead(pair,path),given=mergeValues(
now.values,proof?.context??{});if(!proof||!await ignores(pair,proof,given))return;if(now.reads.mayRead(path)){for(let context of contextsFor(now.reads,given,path))if(!await ignores(pair,proof,mergeValues(
given,context)))return}let successor=await successorOf(proof,was,now,given);if(now.reads.names(path)&&!successor?.proven)return;let[old=[],remaining=[]]=[await was.render(mergeValues(was.values,proof.
context)),await now.render(given)].map(objects=>objects&&[...objects.values()]),touched=new Set([...proof.effect.added,...proof.effect.removed].map(({of})=>of)),remains=[...touched].filter(rendered=>goesOn(
rendered,old,remaining)).length>touched.size/2;return{path,successor,retired:!remains&&!successor}}async function followAll(pair,top,paths){let isMany=paths.length>MOST_LISTED,rank=path=>path.length-+(path.
at(-1)==="enabled")/2+(pair.was.reads.names(path)?0:10),dropped=[];for(let path of paths.toSorted((a,b)=>rank(a)-rank(b)).slice(0,MOST_LISTED)){let found=await follow(pair,path);if(found&&dropped.push(
found),isMany&&found?.successor)break}let moved=dropped.find(({successor})=>successor);return!moved&&dropped.some(({retired})=>retired)?pair.now.reads.mentions(`.Values.${top.join(".")}`)>0?[]:[{...ignoredValue(
top),retired:!0}]:isMany?dropped.length>0?[ignoredMap(pair,top,paths,moved??{path:top})]:[]:dropped.map(({path,successor})=>ignoredValue(path,successor))}function withStrays({now},ignored){let gone=ignored.
flatMap(({key,retired})=>retired?key.split(".").slice(-1):[]).filter(name=>now.reads.mentions(name)===0);return ignored.map(value=>!value.successor&&gone.some(name=>value.key.includes(name))?{...value,
retired:!0}:value)}async function followChartValues(tools,renderer,underTest){if(underTest.versions.length<=PREVIOUS)return;let[{name:mode}]=underTest.modes,pair=await pairOf(tools,renderer,variantOf(
underTest,PREVIOUS,mode),variantOf(underTest,CURRENT,mode)),keys=pair.was.reads.keys(),suspects=keys.filter(path=>isSuspect(pair,path)),groups=[...groupBy(suspects,path=>keyOf2(topmostGone(pair,path)))],
isNamed=paths=>Number(paths.some(path=>pair.was.reads.names(path))),ignored=[],waiting=groups.sort(([,a],[,b])=>isNamed(b)-isNamed(a));for(;waiting.length>0&&!pair.budget.isSpent();){let found=await mapLimited(
waiting.splice(0,AT_ONCE),([top,paths])=>followAll(pair,pathOf(top),paths));ignored.push(...found.flat())}let notFollowed=waiting.flatMap(([,paths])=>paths).length;return{followed:keys.length-notFollowed,
notFollowed,ignored:withStrays(pair,ignored)}}function waysIn(underTest,{steps}){return steps.slice(0,1).map(step=>{let{objects,companion,mode}=variantFor(underTest,step),{crds,job,cleans}=layoutOf([...objects,...companion?.crds??[]]);return[unique(
[...crds.values()].map(({way})=>way)).sort(),job,cleans,!!companion,mode.optional]})}function oncePerLayout(underTest,{filters,expect},planned){if(filters.modes.length+filters.scenarios.length+filters.
trials.length>0)return{trials:planned,leftOut:[]};let firsts=new Map,leftOut=[];return{trials:planned.filter(trial=>{let{id,policy,scenario}=trial;if(!SCENARIOS.some(({name,oncePerLayout:once})=>once&&
name===scenario))return!0;let first=memo(firsts,canonical([policy.manager,policy.name,scenario,waysIn(underTest,trial)]),()=>trial);return first===trial||expect.some(entry=>covers(entry,identify(trial)))?
!0:(leftOut.push({id,reason:`mode ${first.mode} ships CRDs in the same way, and so shows what the manager does`}),!1)}),leftOut}}function inputOf(underTest,mode,policy,policies,adopters){let[first]=underTest.modes,others=underTest.modes.slice(1).filter(({upgradeOnly})=>!upgradeOnly);return{policy,adopters,variant:variantOf(underTest,
CURRENT,mode.name,policy.valueSet),hasPrevious:underTest.versions.length>1,past:{named:underTest.past.named,releases:(underTest.past.tried[mode.name]??[]).map(age=>({age,variant:variantOf(underTest,age,
mode.name,policy.valueSet)}))},firstToUpdateCrdsDir:policy===policies.find(({traits})=>traits.updatesCrdsDir),otherModes:policy.traits.defaultValuesOnly?[]:(mode===first?others:[first]).map(({name})=>name),
step:(op,operation,changes)=>({policy,op,operation,age:CURRENT,mode:mode.name,slot:"first",rival:!1,traits:{},flags:[],...changes})}}function runsIn({upgradeOnly,valuesFile},scenario){return upgradeOnly===
"brought"||upgradeOnly==="ci"?scenario===upgrade||scenario===install&&valuesFile!==void 0&&!valuesFile.old:!upgradeOnly||scenario.isUpgrade===!0}function whyUnreachable(mode,isDefault,policy,{cluster}){
if(policy.traits.defaultValuesOnly&&!isDefault)return`${policy.traits.title} takes no values, so it knows only the default mode`;let hasPods=cluster==="kind"||cluster==="existing"||cluster==="auto"&&isRealController(
policy);return mode.brings!==void 0&&hasPods&&"its pods would wait for a user's own claims or Secrets, so it runs only on a local control plane"}function layOut(underTest,settings,modes,policies,scenariosOf,{
onlyWorthwhile=!1,withEveryFile=!0}={}){let adopters=MANAGERS.flatMap(({name})=>policiesOf(settings,name).slice(0,1)).filter(({traits})=>traits.adopts),trials=[],leftOut=[];for(let mode of modes)for(let policy of policies){
if(mode.valuesFile&&policy.traits.controller&&!withEveryFile)continue;let unreachable=whyUnreachable(mode,mode===underTest.modes[0],policy,settings);for(let scenario of scenariosOf(policy).filter(entry=>runsIn(
mode,entry))){let id=`${mode.name}/${policy.manager}:${policy.name}/${scenario.name}`,input=unreachable||inputOf(underTest,mode,policy,policies,adopters);if(onlyWorthwhile&&scenario.isWorthwhile&&(typeof input==
"string"||!scenario.isWorthwhile(input)))continue;let cases=typeof input=="string"?input:scenario.cases(input);typeof cases=="string"&&leftOut.push({id,reason:cases});for(let{steps,toMode=null,toPolicy=null,
label}of typeof cases=="string"?[]:cases){let target=toMode??toPolicy?.manager??label;trials.push({id:target?`${id}/${target}`:id,mode:mode.name,policy,scenario:scenario.name,toMode,toPolicy,steps})}}}
return{trials,leftOut}}var allPolicies=settings=>MANAGERS.flatMap(({name})=>policiesOf(settings,name));function everyTrial(underTest,settings){return layOut(underTest,settings,underTest.modes,allPolicies(
settings),()=>SCENARIOS).trials}function isChosen({manager,name,chosen},settings){let{managers,trials}=settings.filters;return managers.length===0?trials.length>0||chosen&&settings.managers[manager]?.
planned===!0:managers.includes(`${manager}:${name}`)||chosen&&(managers.includes(manager)||managers.includes("all"))}function needsHistory({filters,expect}){let usesHistory=(name="")=>SCENARIOS.some(scenario=>scenario.
usesHistory&&scenariosCalled(name).includes(scenario.name));return expect.some(({when})=>usesHistory(when.scenario))?!0:filters.trials.length>0?filters.trials.some(id=>usesHistory(id.split("/")[2])):filters.
scenarios.length===0||filters.scenarios.some(usesHistory)}var isCalled=({name,id},wanted)=>wanted===name||wanted===id;function makePlan(underTest,settings){let{filters}=settings,modeNames=underTest.modes.
map(({name})=>name),unknownMode=filters.modes.find(wanted=>!underTest.modes.some(mode=>isCalled(mode,wanted)));if(unknownMode)throw new BadInput(`mode: the chart has no mode "${unknownMode}". It has ${listOf(
modeNames,20)}`);let modes=underTest.modes.filter(mode=>filters.modes.length===0||filters.modes.some(wanted=>isCalled(mode,wanted))),named=filters.scenarios.flatMap(scenariosCalled),scenariosOf=({traits})=>SCENARIOS.
filter(({name,byDefault})=>named.length>0?named.includes(name):filters.trials.length>0||byDefault==="everyone"||byDefault==="helm"&&!traits.controller),{trials,leftOut}=layOut(underTest,settings,modes,
allPolicies(settings).filter(policy=>isChosen(policy,settings)),scenariosOf,{onlyWorthwhile:filters.trials.length===0&&(named.length===0||filters.managers.length===0),withEveryFile:filters.modes.length+
filters.trials.length>0});if(filters.trials.length>0){for(let id of filters.trials.filter(wanted=>!trials.some(trial=>trial.id===wanted))){let why=leftOut.find(entry=>id.startsWith(entry.id))?.reason??
'"seatrial plan" lists the ids';throw new BadInput(`trial: there is no trial ${id}: ${why}`)}[trials,leftOut]=[trials.filter(({id})=>filters.trials.includes(id)),[]]}let distinct=oncePerLayout(underTest,
settings,trials);if([trials,leftOut]=[distinct.trials,[...leftOut,...distinct.leftOut]],trials.length>LIMITS.trials)throw new BadInput(`the plan has ${trials.length} trials, and the limit is ${LIMITS.
trials}. Narrow it with filters`);let whole=Object.values(filters).every(filter=>filter.length===0),hasCommands=!!(settings.beforeUpgrade??settings.afterUpgrade)&&underTest.versions.length>1;if(whole&&
hasCommands&&!trials.some(trial=>runsCommands(underTest,settings,trial)))throw new BadInput("before-upgrade and after-upgrade run around Helm's upgrade in the default mode, and the plan has none. Add \
helm to managers");let values=Object.entries(underTest.variants).map(([key,variant])=>[key,variant.stamp]),digest=digestOf([underTest.versions.map(chart=>chart.digest),values,underTest.samples,trials.
map(({id,policy})=>[id,policy.config])]);return{trials,leftOut,digest:`sha256:${digest}`,whole}}function withoutHistory(settings){return{...settings,history:{kind:"none"}}}async function loadChart(workspace,programs,settings,onRendered){let tools={workspace,helm:await programs.get("helm",settings.
helmVersion),manifests:new Manifests},secrets=await Secrets.of(settings);workspace.log=secrets.logTo(workspace.log);let own=needsHistory(settings)?settings:withoutHistory(settings),loaded=await loadChartUnderTest(
tools,own,valueSets(settings),onRendered).catch(secrets.rethrow);return secrets.learnChart(loaded.underTest),{tools,secrets,...loaded}}async function followValues({tools,renderer,underTest,secrets}){underTest.
followedValues=await followChartValues(tools,renderer,underTest).catch(secrets.rethrow)}function planTrials({underTest},settings){settings.expect.length>0&&assertCheckable(settings.expect,everyTrial(underTest,
settings).map(identify),underTest,settings.configFile);let plan=makePlan(underTest,settings),{shard}=settings;return{plan,trials:shard?shardsOf(plan.trials,shard.count)[shard.index-1]??[]:plan.trials}}import{readFile,realpath}from"node:fs/promises";import{join as join3,relative}from"node:path";function keyIn(line){let[,indent="",key]=/^([\s-]*)["']?([\w./-]+)["']?:(?:\s|$)/.exec(line)??[];return key===void 0?void 0:{key,depth:indent.length}}function childrenOf(lines,start,depth){let below=[];
for(let at=start;at<lines.length&&!lines[at]?.startsWith("---");at++){let entry=keyIn(lines[at]??"");if(entry&&entry.depth<=depth)break;entry&&below.push({...entry,at})}let shallowest=below.reduce((least,entry)=>Math.
min(least,entry.depth),1/0);return below.filter(entry=>entry.depth===shallowest)}function descend(lines,at,children,path){let child=children.find(({key})=>isWithin(path,key));if(!child)return at;let rest=path.
slice(child.key.length).replace(/^(\[[^\]]*\])*\.?/,"");return descend(lines,child.at,childrenOf(lines,child.at+1,keyIn(lines[child.at]??"")?.depth??0),rest)}function objectLine(lines,object,path){let[
kind,name=""]=object.split("/"),starts=lines.flatMap((line,at2)=>line.replace(/["'\s]/g,"")===`kind:${kind}`&&line.startsWith("k")?at2:[]),likeness=at2=>{let words=(lines.slice(at2).find(line=>/\bname:/.
test(line))??"").replace(/^.*?name:|\{\{.*?\}\}/g,"").match(/[a-z\d]+/g)??[];return words.every(word=>name.includes(word))?words.length:-1},[at]=starts.toSorted((a,b)=>likeness(b)-likeness(a));return at===
void 0?void 0:descend(lines,at,childrenOf(lines,at,-1),path)}function lineOf(lines,{crd,object,path}){let after=(start,test)=>lines.findIndex((line,index)=>index>=start&&test(line)),own=object&&!crd?objectLine(
lines,object,path??""):void 0;if(own!==void 0)return own+1;let named=crd?after(0,line=>/^\s*"?name"?:/.test(line)&&line.split(/[^\w.-]+/).includes(crd)):-1,at=named>=0?named:Math.max(0,after(0,line=>line.
startsWith("kind:")));if(!crd||!path)return at+1;at=Math.max(at,after(at,line=>line.includes("openAPIV3Schema")));for(let name of path.split(/[.[\]*]+/).filter(Boolean)){let depth=lines[at]?.search(/\S/)??
0,end=after(at+1,line=>line.trim()!==""&&line.search(/\S/)<=depth),block=lines.slice(at+1,end<0?void 0:end).map(line=>line.trim().startsWith(`${name}:`)?line.search(/\S/):1/0),shallowest=block.reduce(
(least,indent)=>Math.min(least,indent),1/0);if(shallowest===1/0)break;at+=1+block.indexOf(shallowest)}return at+1}async function withLines(chart,findings){let files=new Map,lines=new Map,read=file=>readFile(
join3(chart.dir,file),"utf8").then(text2=>text2.split(`
`),()=>{}),locate=async hit=>{let{file}=hit,text2=file&&!hit.line?await memo(files,file,()=>read(file)):void 0;return text2?{...hit,line:memo(lines,`${file} ${hit.crd} ${hit.object} ${hit.path}`,()=>lineOf(
text2,hit))}:hit};return Promise.all(findings.map(async finding=>{let hits=await Promise.all(finding.hits.map(locate));return{...finding,hits,line:hits.find(({file})=>file)?.line??null}}))}async function fileFrom(root,folder,file){
let path=await realpath(join3(folder,file)).catch(()=>{});return path&&relative(await realpath(root),path)}import{cp,readdir as readdir2,readFile as readFile2,writeFile as writeFile3}from"node:fs/promises";import{join as join4}from"node:path";var WORTH_IT_BYTES=2e5,ANYTHING={type:"object","x-kubernetes-preserve-unknown-fields":!0};function lightSchema(isOld){let spec={...ANYTHING,properties:{standIn:{type:"integer"}}};return{...ANYTHING,description:isOld?
"An old light schema.":"A light schema.",properties:{spec}}}var SCHEMA_BLOCK=/^( +)openAPIV3Schema: *\r?\n(?:\1 .*\r?\n?| *\r?\n)*/gm,READS_VALUES=/\{\{[^}]*(\.Values|\$|include )/,digests=new WeakMap;
function schemasOf({spec}){return memo(digests,spec,()=>digestOf(spec.versions.map(({name,schema})=>[name,schema])))}function lightened({spec,...crd},isOld){let versions=spec.versions.map(version=>({...version,
schema:{openAPIV3Schema:lightSchema(isOld)}}));return{...crd,spec:{...spec,versions}}}function isAmong(document,crds){let plural=/^ +plural: ["']?([\w-]+)/m.exec(document)?.[1],group=/^ +group: ["']?([\w.-]+)/m.
exec(document)?.[1];return crds.some(({metadata})=>metadata.name===`${plural}.${group}`)}async function cutSchemas(dir,spared,old){let cutIn=document=>{if(isAmong(document,spared)||document.includes("\
selectableFields"))return document;let schema=JSON.stringify(lightSchema(isAmong(document,old)));return document.replace(SCHEMA_BLOCK,(block,indent)=>READS_VALUES.test(block)?block:`${indent}openAPIV3\
Schema: ${schema}
`)},files=(await readdir2(dir,{recursive:!0})).filter(file=>/\.(ya?ml|tpl)$/.test(file));await mapLimited(files,async file=>{let text2=await readFile2(join4(dir,file),"utf8").catch(()=>""),cut=text2.split(
/^(?=---)/m).map(cutIn).join("");cut!==text2&&await writeFile3(join4(dir,file),cut)})}function namesCut(pairs,isOld){let listed=({objects})=>canonical(objects.map(({object})=>refOf(object)));if(pairs.
some(([real,light])=>listed(real)!==listed(light)))return;let crds=pairs.flatMap(([real,light])=>real.crds.map((was,index)=>({was,is:light.crds[index]}))),cut=new Set(crds.flatMap(({was,is})=>was.digest===
is?.digest?[]:was.object.metadata.name));return crds.every(({was,is})=>!cut.has(was.object.metadata.name)||canonical(lightened(was.object,isOld(was.object)))===canonical(is?.object))&&cut.size>0?cut:void 0}
function schemasDiffer(variants){return[...groupBy(unique(variants.flatMap(broughtCrds)),({metadata})=>metadata.name).values()].some(same=>unique(same.map(schemasOf)).length>1)}async function cutUpTo(oldest,workspace,renderer,underTest){
let own=Object.entries(underTest.variants).filter(([,{age}])=>age<=oldest),at=age=>own.map(([,one])=>one).filter(one=>one.age===age);if(own.some(([,{companion}])=>companion)||[CURRENT,PREVIOUS].map(at).
some(schemasDiffer))return;let today=new Map(at(CURRENT).flatMap(broughtCrds).map(crd=>[crd.metadata.name,schemasOf(crd)])),isOld=crd=>today.get(crd.metadata.name)!==schemasOf(crd),rendered=renderedObjects(
underTest),used=allCrds(underTest).filter(({spec})=>rendered.some(one=>defines(spec,one))),dirs=await mapLimited(underTest.versions.slice(0,oldest+1),async chart=>{let dir=await workspace.folder("ligh\
t");return await cp(chart.dir,dir,{recursive:!0}),await cutSchemas(dir,used,at(underTest.versions.indexOf(chart)).flatMap(broughtCrds).filter(isOld)),dir}),render2=async real=>{let chart={...real.chart,
dir:dirs[real.age]??real.chart.dir},given={args:real.valueArgs,merged:real.values},{objects:all}=await renderer.render(chart,given),objects=all.filter(({placement})=>placement!=="crds"||!real.mode.skipCrds),
stamp=digestOf([real.stamp,"light"]),asUpgrade=await digestsAsUpgrade(renderer,chart,given);return[real,{...real,chart,objects,crds:crdsIn(objects),stamp,digestsAsUpgrade:asUpgrade}]},pairs=await mapLimited(
own,([,real])=>render2(real)).catch(orNothing),cut=pairs&&namesCut(pairs,isOld);if(!pairs||!cut)return;let variants=pairs.map(([,light])=>({...light,externalCrds:light.externalCrds.map(crd=>cut.has(crd.
metadata.name)?lightened(crd,isOld(crd)):crd)}));return Object.fromEntries(variants.map((variant,index)=>[own[index]?.[0],variant]))}async function lightVariants(workspace,renderer,underTest){let isLarge=({
age,crds})=>age===CURRENT&&JSON.stringify(crds).length>=WORTH_IT_BYTES;return Object.values(underTest.variants).some(isLarge)?(underTest.versions.length>1?await cutUpTo(PREVIOUS,workspace,renderer,underTest):
void 0)??cutUpTo(CURRENT,workspace,renderer,underTest):void 0}var HEADLINE=2;function fearsOf(underTest,{steps}){let[first,last]=steps;if(!first||!last||steps.length>2||last.traits.unusual)return[];if(last.op!=="upgrade"&&last.op!=="uninstall")return[];let was=layoutOf(
variantFor(underTest,first).objects),now=layoutOf(last.op==="upgrade"?variantFor(underTest,last).objects:[]),sameMode=first.mode===last.mode&&last.op==="upgrade",fears=[...was.crds].map(([name,{way,spec}])=>{
let next=now.crds.get(name);return next?.way.startsWith("templates")?sameMode&&(way.startsWith("templates")?next?.spec!==spec&&"schema":"unowned"):way==="templates-no-keep"&&"deleted"}),dropsData=sameMode&&
was.storage.some(claim=>!now.storage.includes(claim));return unique([...fears,dropsData&&"data"]).flatMap(fear=>fear?`${last.op} ${sameMode} ${fear}`:[])}function urgencyOf(underTest,trials){let urgency=new Map,
covered=new Set;for(let trial of trials.filter(({policy})=>policy.manager===trials[0]?.policy.manager)){let[first,last,later]=trial.steps,reasons=[...last&&!later&&(last.op==="uninstall"||last.traits.
path&&!first?.traits.past)?[last.op]:[],...fearsOf(underTest,trial)].filter(why=>!covered.has(why));reasons.length>0&&urgency.set(trial,reasons[0]===last?.op?HEADLINE:1);for(let why of reasons)covered.
add(why)}return urgency}function canStartEarly({filters,shard,expect,samples,cluster}){return(cluster==="auto"||cluster==="kind")&&!shard&&[expect,samples,...Object.values(filters)].every(list2=>list2.length===0)}function announce({
versions:[chart,previous]},trials){let modes=listOf(unique(trials.map(({mode})=>mode)),8);return`${headingOf(chart,previous)}
${count(trials.length,"trial")}${modes&&` in ${modes}`}`}function watcher(context,secrets,total,host,failFast){let{underTest,settings}=context,told=new Set,isNew=({rule,cause})=>told.size<told.add(`${rule}\
 ${cause}`).size,done=0;return entry=>{if(context.workspace.signal.aborted||!host.onTrial&&!settings.failFast)return;let{verdict,findings}=judgeTrial(underTest,entry,settings),errors=findings.filter(finding=>finding.
severity==="error"&&isNew(finding)),headline2=context.urgency.get(entry.trial)===HEADLINE;host.onTrial?.({id:entry.trial.id,verdict,headline:headline2,errors:secrets.mask(errors),done:++done,total}),settings.
failFast&&failsGate(findings,settings)&&failFast()}}async function openSession(host){let failed=new AbortController,workspace=await Workspace.open({...host,signal:AbortSignal.any([host.signal,failed.signal])});
return{workspace,programs:new Programs(workspace),stop:why=>failed.abort(new Error(why))}}async function recordIn(session,given,host,turns){let{workspace,programs}=session,settings=await withClusterVersion(
workspace,given),{fromHelmVersion}=settings,clusters=await turns?.clustersFor(settings)??new Clusters(workspace,programs,settings);await clusters.assertKindInput();let loaded=await loadChart(workspace,
programs,settings,()=>canStartEarly(settings)&&clusters.startEarly()),{underTest,tools,secrets}=loaded,{plan,trials}=planTrials(loaded,settings);if(plan.trials.length===0&&!underTest.noPrevious)throw new BadInput(
`no trial is left to run: ${listOf(unique(plan.leftOut.map(({reason})=>reason)))}`);fromHelmVersion&&await programs.get("helm",fromHelmVersion),await followValues(loaded),!settings.isolate&&/^(auto|local)$/.
test(settings.cluster)&&withRealSchemas(underTest,trials).length<trials.length&&(underTest.light=await lightVariants(workspace,loaded.renderer,underTest).catch(secrets.rethrow)),host.log.info(announce(
underTest,trials));let{manifests}=tools,context=contextOf({workspace,programs,settings,underTest,manifests},urgencyOf(underTest,trials)),failFast=()=>session.stop("fail-fast stopped the run before thi\
s trial had ended"),{records,remarks,ended}=await record(context,clusters,trials,watcher(context,secrets,trials.length,host,failFast)).catch(secrets.rethrow),stopped=host.signal.aborted?messageOf(host.
signal.reason):void 0,sharded=settings.shard!==void 0,scope={whole:plan.whole&&!sharded,sharded,stopped},facts2={settings,plan:{...plan,ids:plan.trials.map(({id})=>id)},remarks,helmVersion:tools.helm.
version,rerun:rerunOf("run",[settings.chart],settings)};return{recording:{underTest,trials:records},scope,facts:facts2,leftOut:plan.leftOut,secrets,ended}}async function recordChart(given,host,use){var _stack=[];
try{let session=await openSession(host);let _workspace=__using(_stack,session.workspace,!0);let{ended,...recorded}=await recordIn(session,given,host);return await use(recorded).catch(recorded.secrets.
rethrow).finally(()=>ended)}catch(_){var _error=_,_hasError=!0}finally{var _promise=__callDispose(_stack,_error,_hasError);_promise&&await _promise}}async function reportOn({recording,scope,facts:facts2,
leftOut,secrets},settings){let judgement=judge({cases:[recording],...scope},settings),findings=await withLines(recording.underTest.versions[0],judgement.findings);return secrets.mask(buildReport(facts2,
{...judgement,findings},recording.underTest,leftOut))}function runChart(settings,host){return recordChart(settings,host,async recorded=>{let report=await reportOn(recorded,settings);return await host.
onReport?.(report,recorded.recording.underTest.versions[0].origin),report})}export{MARKS,GLYPHS,MARK_WORDS,gridOf,compareLegs,tried,unfinished,passedOver,worstVerdict,worstStatus,buildChartsReport,rowsOf,briefRowsOf,outlineOf,titleOf,exampleOf,notesOf,NOTICE_TITLE,noticeOf,codeBlock,
toMarkdown,JSON_FILE,forgetReport,assertWritable,writeReport,troubleIn2 as troubleIn,hasAnswer,brought,cured,unanswered,PATCH_FILE,forgetFix,savePatch,withoutHistory,loadChart,followValues,planTrials,
withLines,fileFrom,openSession,recordIn,reportOn,runChart};
