import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{CURRENT,Clusters,LIMITS,MANAGERS,MOST_LISTED,Manifests,NOTICE_TITLE,PREVIOUS,Programs,SCENARIOS,SCENARIO_NAMES,SEVERITIES,Secrets,Spares,TEST_KUBECONFIG,UNRELEASED,WORDS,aboutScenario,adviceOf,
allCrds,assertCheckable,broughtCrds,buildReport,causeOf,clip,commandsIn,contextOf,contextsFor,count,coverageFacts,covers,crdsIn,defines,describeMode,destroyedIn,digestOf,factsOf,failsGate,firstLines,firstOf,
headingOf,hitsIn,identify,ignoredMap,ignoredValue,install,isCharts,isCheck,isNamedToInstallCrds,isNone,isOpen,isRealController,judge,judgeTrial,keyOf,keyOf2,layoutOf,leftDefaults,lightFacts,linesOfRemedy,
listOf,loadChartUnderTest,lostWord,mapLimited,notesOf,noticeOf,objectOf,operationsIn,operationsOf,orNothing,pairOf,pathOf,pathsOf,placeOf,policiesOf,policyIn,printable,probesFor,provenanceOf,reasonsOf,
record2 as record,refOf,releaseOf,renderedObjects,rerunOf,rulePlace,runsCommands,scenariosCalled,shardsOf,specDigest,successorOf,topmostGone,upgrade,upgradeNotesOf,valueSets,valuesIn,valuesOf,variantFor,
variantKey,variantOf,withClusterVersion,withKey,withRealSchemas}from"./chunk-6UVFVGTC.js";import{byText,canonical,groupBy,isWithin,memo,mergeValues,unique,uniqueBy,valueAt}from"./chunk-AFDRHP5S.js";
import{Workspace}from"./chunk-ENZJZALV.js";import{BadInput,CouldNotTell,messageOf}from"./chunk-NJRVEWBC.js";import{__callDispose,__using}from"./chunk-XY6U7D3R.js";import{access,constants,mkdir,readdir,rename,rm,writeFile}from"node:fs/promises";import{join}from"node:path";var FATE_WORDS={deleted:"is deleted","deleted-with-crd":"is deleted with its CRD",recreated:"is deleted, and made anew",unreadable:"can no longer be read","fields-lost":"loses fields","values-changed":"\
comes back with other values",invalid:"is no longer valid","secret-lost":"loses a generated value","claims-deleted":"has its volume claims deleted","claims-abandoned":"leaves its volume claims unused"};
function titleOf({kind,name,namespace,sample,fate}){return`${sample?"The sample ":""}${kind} ${namespace?`${namespace}/`:""}${name} ${FATE_WORDS[fate]}`}function hitsOn(finding,trial){return finding.hits.
filter(hit=>hit.trial===keyOf(trial))}function raisedBy(step,trial,findings){return findings.filter(finding=>step.raised.some(({rule,cause})=>rule===finding.rule&&cause===finding.cause)&&hitsOn(finding,
trial).some(hit=>(hit.during??hit.operation??step.operation)===step.operation))}function allSteps({steps,earlierAttempts}){return[...steps,...earlierAttempts.flatMap(attempt=>attempt.steps)]}function isAbout(change,{
crd,object,path}){return object?object===`${change.kind}/${change.name}`:crd!==void 0&&crd===change.crd&&(!path||change.paths.includes(path))}function exampleOf(finding,{trials}){let trial=trials.find(
entry=>keyOf(entry)===finding.trials[0]);if(!trial||finding.severity==="note")return;let hits=hitsOn(finding,trial),changes=allSteps(trial).filter(step=>raisedBy(step,trial,[finding]).length>0).flatMap(
step=>step.changes).filter(change=>hits.some(hit=>isAbout(change,hit)));return changes.find(({diff})=>diff.length>0)??changes[0]}var MARKS=["fail","inconclusive","warn","note","pass","skipped"],GLYPHS={fail:"\u2717",inconclusive:"?",warn:"!",note:"i",pass:"\u2713",skipped:"-"},MARK_WORDS={fail:"fail",inconclusive:"inconclusive",
warn:"warning",note:"pass, with a note",pass:"pass",skipped:"skipped"};function marksOf({findings}){let noted=new Set(findings.filter(({rule})=>rule!=="stand-in-crd").flatMap(finding=>finding.trials));
return trial=>trial.verdict==="pass"&&noted.has(keyOf(trial))?"note":trial.verdict}function gridOf(report){let[{trials},markOf]=[report,marksOf(report)],present=unique(trials.map(({scenario})=>scenario)),
scenarios=unique([...SCENARIO_NAMES.filter(name=>present.includes(name)),...present]),labelOf=({manager,policy,leg})=>`${manager}${policy==="default"?"":`:${policy}`}${leg?` @${leg}`:""}`,rows=[...groupBy(
trials,trial=>`${trial.mode}/${labelOf(trial)}`).values()].map(inRow=>{let byScenario=groupBy(inRow,({scenario})=>scenario),cells=scenarios.map(scenario=>{let members=byScenario.get(scenario);return members&&
{trials:members,mark:MARKS.find(mark=>members.some(trial=>markOf(trial)===mark))??"pass"}}),[{mode,manager,policy}]=inRow;return{mode,manager,policy,label:labelOf(inRow[0]),cells}});return{scenarios,rows,
markOf}}var CRD_WORDS={created:"created",unchanged:"unchanged",updated:"updated",stale:"left unlike the chart's",missing:"never created",recreated:"deleted and made anew",terminating:"stuck terminatin\
g",deleted:"deleted"},SAMPLE_WORDS={deleted:"deleted",unreadable:"unreadable","fields-lost":"with fields lost",unwritable:"no longer valid",intact:"intact",unseeded:"impossible to create"};function describeOutcome(outcome,steps){
if(!outcome)return"no outcome";let crds=[...groupBy(Object.values(outcome.crds),state=>CRD_WORDS[state])],lost=unique(steps.flatMap(({changes})=>changes.filter(({sample})=>!sample).map(titleOf))),states=unique(
Object.values(outcome.samples)),samples=states.filter(state=>lost.length===0||state!=="intact").map(state=>SAMPLE_WORDS[state]),ending=outcome.succeeded?"succeeded":"failed";return[lost.length>0?`${ending}\
, ${outcome.succeeded?"but":"and"} ${listOf(lost)}`:ending,...outcome.release?[`release ${outcome.release}`]:[],...crds.map(([words,members])=>`${count(members.length,"CRD")} ${words}`),...samples.map(
words=>`${states.length>1?"some ":""}sample resources ${words}`),...outcome.drift?[`the change by hand ${outcome.drift==="left"?"still there":"undone"}`]:[]].join(", ")}function compareLegs({trials}){
let legs=unique(trials.flatMap(({leg})=>leg??[])),rows=[...groupBy(trials,({id})=>id)].map(([id,attempts])=>({id,byLeg:legs.map(leg=>attempts.find(trial=>trial.leg===leg))})),differing=rows.filter(({byLeg})=>unique(
byLeg.map(trial=>canonical([trial?.verdict,trial?.outcome]))).length>1);return legs.length>1?{legs,differing,alike:rows.length-differing.length}:void 0}function findingsByTrial({findings}){let byTrial=new Map;
for(let finding of findings)for(let trial of finding.trials)byTrial.set(trial,[...byTrial.get(trial)??[],finding]);return byTrial}function tried(chart,report,reason){let{verdict,gate}=report;return{chart,status:"tried",reason:reason??null,verdict,exitStatus:gate.exitStatus,report}}function unfinished(chart,reason,exitStatus=3){return{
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
[],...firstOf(remarks,10).map(text2=>({label:"Note",text:text2}))]}function countOf({crds,resources,data}){let parts=[crds.length>0&&count(crds.length,"CRD"),resources.length>0&&`${count(resources.length,
"resource")} of this repository`,data.length>0&&`${count(data.length,"object")} that ${data.length===1?"holds":"hold"} data`];return listOf(parts.filter(part=>part!==!1))}function harmOf(findings){let destroyed=destroyedIn(
findings),[lost,damaged]=[countOf(destroyed),destroyed.damaged.length],failed=findings.filter(({rule})=>rule==="operation-failed").flatMap(({hits})=>hits);return[lost&&`it would destroy ${lost}`,damaged>
0&&`it would damage ${count(damaged,"resource")} of this repository`,failed.length>0&&`the ${operationsOf({hits:failed})||"change"} would fail`].filter(Boolean).join(", and ")}function answerOf({unresolved,
untried},findings,trials){let graded=severity=>findings.filter(finding=>finding.severity===severity&&!finding.accepted),accepted=findings.filter(finding=>finding.accepted),[errors,warnings,notes]=[graded(
"error"),graded("warning"),graded("note")],told=(some,noun)=>harmOf(some)||`it has ${count(some.length,noun)} (${listOf(unique(some.map(({rule})=>rule)))})`;return errors.length>0?{word:"Not safe",why:told(
errors,"error")}:unresolved?{word:"Not known",why:"it could not be checked"}:warnings.length>0?{word:"May not be safe",why:told(warnings,"warning")}:accepted.length>0?{word:"Risk accepted",why:told(accepted,
"accepted finding")}:untried?{word:"Nothing at risk",why:untried}:trials.some(({steps})=>steps.length>0)?{word:"Safe",why:`it was tried with no error or warning${notes.length>0?`, and has ${count(notes.
length,"note")}`:""}`}:{word:"Not known",why:"it was not tried"}}function lossesOf({destroyed:{crds,resources,data,damaged}}){return[...crds.map(name=>`CustomResourceDefinition ${name}`),...resources,
...data.map(name=>name.replace(/(?<=(?:^| )[A-Z]\w+)\//g," ")),...damaged.map(name=>`${name} (damaged)`)]}function destructionOf({destroyed,releases,problems}){let{damaged}=destroyed,open=problems.length>
0||releases.some(({verdict,unresolved})=>verdict&&unresolved),harmed=damaged.length>0?` Would be damaged: ${count(damaged.length,"resource")} of this repository.`:"";return`Would be destroyed: ${countOf(
destroyed)||"nothing"}${open?", as far as could be told":""}.${harmed}`}var parted=all=>({findings:all.filter(({severity})=>severity!=="note"),notes:all.filter(({severity})=>severity==="note")});function chartOutline(report){let{chart,verdict,findings,trials}=report;return{
title:`${chart.name} ${releaseOf(chart)}`,provenance:provenanceOf(report),cases:[{verdict,facts:[],...parted(findings),inconclusive:reasonsOf(report).inconclusive,trials,names:report}],background:[{title:"\
What was exercised",facts:[...coverageFacts(report.coverage),...lightFacts(report)]},{title:"Upgrade paths",facts:pathsOf(report)}].filter(({facts:facts2})=>facts2.length>0),losses:[],chart:report}}function releaseCase(report,release,verdict){
let{kind,name,before,after}=release,trials=report.trials.filter(trial=>trial.release===name),findings=report.findings.filter(finding=>finding.release===name),{manager="",title="",policy:values=""}=after??
before??{},policy={manager,title,values,name:trials[0]?.policy??"",explanation:`${title} with ${values||"its default settings"}.`};return{heading:{kind,name,place:placeOf(release)},verdict,answer:answerOf(
release,findings,trials),facts:releaseFacts(release,trials),...parted(findings.filter(finding=>!isOpen(finding))),inconclusive:[],trials,names:{modes:[],policies:[policy]}}}function outlineOf(report){
return isCheck(report)?{title:"check",provenance:[],cases:report.releases.flatMap(release=>release.verdict?releaseCase(report,release,release.verdict):[]).sort((a,b)=>MARKS.indexOf(a.verdict)-MARKS.indexOf(
b.verdict)),background:[{title:"The files that changed",facts:filesOf(report)},{title:"The rest of the repository",facts:othersOf(report)}].filter(({facts:facts2})=>facts2.length>0),closing:destructionOf(
report),losses:lossesOf(report)}:chartOutline(report)}var Markup=class{constructor(source){this.source=source}source};function render(part){return part instanceof Markup?part.source:Array.isArray(part)?part.map(render).join(""):part===!1||part===null||part===
void 0?"":printable(String(part)).replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`)}function markup(strings,...parts){return new Markup(strings.map((literal,index)=>literal+render(parts[index])).
join(""))}var list=items=>items.length>0&&markup`<ul>${items.map(item=>markup`<li>${item}</li>`)}</ul>`,folded=(title,body)=>body&&markup`<details><summary>${title}</summary>${body}</details>`;function longList(items,most){
return items.length<=most+1?list(items):markup`${list(items.slice(0,most))}${folded(`${items.length-most} more`,list(items.slice(most)))}`}var aside=text2=>!!text2&&markup`<p class="quiet">${text2}</p>`,
copyButton=(label,text2)=>markup`<button type="button" data-copy="${text2}">${label}</button>`,copyable=command=>markup`<div class="copyable"><pre>${command}</pre>${copyButton("Copy",command)}</div>`,
term=(label,body)=>markup`<dt>${label}</dt><dd>${body}</dd>`,facts=entries=>markup`<dl>${entries.map(({label,text:text2,code:code2})=>term(label,code2?markup`<code>${text2}</code>`:text2))}</dl>`;function hrefOf(key){
return`#${encodeURIComponent(printable(key)).replace(/%(2F|3A|40)/g,decodeURIComponent)}`}var sectionIdOf=({name})=>`release:${name}`;function answersSection({closing,losses,cases}){if(!closing)return!1;let rows=cases.map(({heading:heading2,verdict,answer})=>heading2&&answer&&markup`<dt><a href="${hrefOf(
sectionIdOf(heading2))}">${heading2.name}</a></dt><dd><span class="mark ${verdict}">${GLYPHS[verdict]} ${answer.word}</span>: ${answer.why}.</dd>\n`);return markup`<div id="losses"${losses.length>0&&markup` class="fail"`}><p><b>${closing}</b></p>${longList(
losses,12)}</div>
<dl id="answers">${rows}</dl>`}var SHOWN=3,SIGNS={"-":"removed","+":"added","!":"refused"};function figure(change){let lines=change.diff.map(line=>markup`<span class="${SIGNS[line.charAt(0)]??"same"}">${line}</span>`),diff=lines.length>
0&&markup`<pre class="diff">${lines}</pre>`;return markup`<figure><figcaption>${titleOf(change)}</figcaption>${diff}</figure>`}function changeFigures(changes){let rest=changes.slice(SHOWN);return markup`${changes.
slice(0,SHOWN).map(figure)}${folded(`${rest.length} more`,rest.length>0&&markup`${rest.map(figure)}`)}
${aside(changes.some(({sample})=>sample)&&WORDS.sample)}`}var RULE_DOCS={"crd-deleted":{opening:"A CRD was deleted, and every resource of its kind went with it. Put `helm.sh/resource-policy: keep` on it and release that first. Move or drop the CRD in a later\
 version.",html:`<p>A CRD was deleted, and every resource of its kind went with it. Put <code>helm.sh/resource-policy: keep</code> on it and release that
first. Move or drop the CRD in a later version.</p>
<pre><code class="language-diff"> kind: CustomResourceDefinition
 metadata:
+  annotations:
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>not-kept</code></td>
<td><code>helm uninstall</code> deletes a templated CRD that lacks <code>keep</code></td>
</tr>
<tr>
<td><code>no-longer-rendered</code></td>
<td>The new version drops the template</td>
</tr>
<tr>
<td><code>moved-to-crds-dir</code></td>
<td>The new version moves the CRD from <code>templates/</code> to <code>crds/</code></td>
</tr>
<tr>
<td><code>moved-to-hook</code></td>
<td>The new version turns the template into a hook</td>
</tr>
<tr>
<td><code>keep-too-late</code></td>
<td>The new version adds <code>keep</code>, but a user turns CRDs off in that same upgrade</td>
</tr>
<tr>
<td><code>keep-inside-list</code></td>
<td>The CRD has <code>keep</code>, and the <code>List</code> that holds it does not</td>
</tr>
<tr>
<td><code>keep-stripped</code></td>
<td>Flux applies a copy in <code>crds/</code> that lacks <code>keep</code>, then deletes the CRD</td>
</tr>
<tr>
<td><code>companion-lacks-keep</code></td>
<td>A separate chart of CRDs takes one over, and strips <code>keep</code></td>
</tr>
<tr>
<td><code>hook-recreated</code></td>
<td>The CRD is a hook, which Argo CD deletes on every sync</td>
</tr>
<tr>
<td><code>deleted-by-other</code></td>
<td>A hook deletes the CRD, or it goes with the object in its <code>ownerReferences</code></td>
</tr>
<tr>
<td><code>keep-turned-off</code></td>
<td>A user sets <code>crds.keep=false</code> (a note in <code>run</code>)</td>
</tr>
<tr>
<td><code>cleanup-turned-on</code></td>
<td>A user turns on a clean-up hook (a note in <code>run</code>)</td>
</tr>
<tr>
<td><code>uninstalled</code></td>
<td>In <code>check</code>, the pull request removes a release or what applies it</td>
</tr>
<tr>
<td><code>pruned</code></td>
<td>In <code>check</code>, a plain CRD is pruned</td>
</tr>
<tr>
<td><code>forced</code></td>
<td>In <code>check</code>, Flux recreates a plain CRD under <code>force</code></td>
</tr>
<tr>
<td><code>reinstalled</code></td>
<td>In <code>check</code>, the release gets another name or namespace</td>
</tr>
</tbody></table>
`},"data-lost":{opening:"A volume, claim, Namespace or generated Secret value was lost, or a workload goes on without its data. Keep the old name, and mount it as before, since a renamed claim starts \
empty even if the old one is kept. Read generated values back with `lookup`.",html:`<p>A volume, claim, Namespace or generated Secret value was lost, or a workload goes on without its data. Keep the o\
ld name,
and mount it as before, since a renamed claim starts empty even if the old one is kept. Read generated values back
with <code>lookup</code>.</p>
<pre><code class="language-diff"> kind: PersistentVolumeClaim
 metadata:
-  name: db-main-data   # Helm deletes db-data, and makes this one empty
+  name: db-data        # as in the previous version
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>volume-deleted</code></td>
<td>A claim is renamed, or no longer rendered</td>
</tr>
<tr>
<td><code>volume-recreated</code></td>
<td>A claim is a hook, so it is made anew</td>
</tr>
<tr>
<td><code>volume-abandoned</code></td>
<td>The claim stays, and the pod gets another claim, an <code>emptyDir</code> or another <code>subPath</code></td>
</tr>
<tr>
<td><code>database-version</code></td>
<td>PostgreSQL, InfluxDB, MongoDB, MySQL or Elasticsearch gets a version that may not read its files (a warning)</td>
</tr>
<tr>
<td><code>password-regenerated</code></td>
<td>A reinstall finds the old volume, and makes a new password (a warning)</td>
</tr>
<tr>
<td><code>claims-replaced</code></td>
<td>A StatefulSet or its <code>volumeClaimTemplate</code> is renamed, so its pods start empty</td>
</tr>
<tr>
<td><code>namespace-deleted</code></td>
<td>The chart no longer renders a Namespace</td>
</tr>
<tr>
<td><code>namespace-recreated</code></td>
<td>A Namespace is a hook</td>
</tr>
<tr>
<td><code>secret-vanished</code></td>
<td>A generated password is rendered only on install</td>
</tr>
<tr>
<td><code>secret-replaced</code></td>
<td>The new chart looks the password up under another name</td>
</tr>
<tr>
<td><code>secret-regenerated</code></td>
<td>Argo CD replaces the password, since <code>lookup</code> finds nothing there (a warning)</td>
</tr>
<tr>
<td><code>uninstalled</code></td>
<td>In <code>check</code>, the pull request removes a release or what applies it</td>
</tr>
<tr>
<td><code>database-deleted</code></td>
<td>In <code>check</code>, another operator&#39;s database or bucket is deleted</td>
</tr>
</tbody></table>
`},"sample-deleted":{opening:"A custom resource that seatrial created was deleted, although its CRD stayed. Put `keep` on any Namespace that the chart renders, and check what your hooks delete.",html:`\
<p>A custom resource that seatrial created was deleted, although its CRD stayed. Put <code>keep</code> on any Namespace that the chart
renders, and check what your hooks delete.</p>
<pre><code class="language-diff"> kind: Namespace
 metadata:
+  annotations:
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>namespace-deleted</code></td>
<td>An uninstall deletes the chart&#39;s Namespace, with the resources in it</td>
</tr>
<tr>
<td><code>deleted-by-other</code></td>
<td>A hook runs <code>kubectl delete widgets --all</code></td>
</tr>
</tbody></table>
`},"sample-damaged":{opening:"A custom resource that seatrial created was damaged, and your users' resources would be too. Keep old fields, give newly required ones a default, and put other changes in\
 a new API version.",html:`<p>A custom resource that seatrial created was damaged, and your users&#39; resources would be too. Keep old fields, give newly
required ones a default, and put other changes in a new API version.</p>
<pre><code class="language-diff"> required: [size]   # new in this version
 properties:
   size:
     type: integer
+    default: 1
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>field-lost</code></td>
<td>The schema no longer has <code>spec.colour</code>, so stored resources lose it</td>
</tr>
<tr>
<td><code>field-required</code></td>
<td><code>spec.size</code> becomes required, with no default</td>
</tr>
<tr>
<td><code>field-retyped</code></td>
<td><code>spec.size</code> changes from an integer to a string</td>
</tr>
<tr>
<td><code>status-retyped</code></td>
<td>A status field changes type</td>
</tr>
<tr>
<td><code>value-refused</code></td>
<td>One of your own <code>samples</code> holds a value that the enum no longer has</td>
</tr>
<tr>
<td><code>write-refused</code></td>
<td>The API server refuses the resource for another reason</td>
</tr>
<tr>
<td><code>value-changed</code></td>
<td>A conversion webhook or a hook rewrites a value</td>
</tr>
<tr>
<td><code>unreadable</code></td>
<td>No version is served any more, or the conversion webhook is gone</td>
</tr>
</tbody></table>
`},"resource-deleted":{opening:"The change deletes a custom resource in your repository, and whatever the operator made for it. Save its CRD, or remove the resource in the same pull request.",html:`<p\
>The change deletes a custom resource in your repository, and whatever the operator made for it. Save its CRD, or remove the
resource in the same pull request.</p>
<pre><code class="language-diff"> # apps/kustomization.yaml
 resources:
   - widget.yaml
-  - gadget.yaml   # the new chart has no Gadget CRD
</code></pre>
<p>Cause: <code>deleted</code>.</p>
`},"resource-damaged":{opening:"A custom resource in your repository does not fit the new CRD. Mend it in the same pull request.",html:`<p>A custom resource in your repository does not fit the new CRD\
. Mend it in the same pull request.</p>
<pre><code class="language-diff"> kind: Widget
 spec:
-  colour: red
+  paint: {colour: red}   # where the new CRD has it
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>field-lost</code></td>
<td>You set a field that the new CRD lacks, so the cluster drops it or refuses the resource</td>
</tr>
<tr>
<td><code>not-served</code></td>
<td>You use <code>v1alpha1</code>, which is no longer served</td>
</tr>
<tr>
<td><code>invalid</code></td>
<td>You leave out a field that is now required</td>
</tr>
<tr>
<td><code>value-changed</code></td>
<td>The resource comes back with another value than you set</td>
</tr>
<tr>
<td><code>unreadable</code></td>
<td>The stored resource can no longer be read</td>
</tr>
<tr>
<td><code>stand-in-refused</code></td>
<td>The CRD refuses a value that seatrial had to make up (a warning)</td>
</tr>
</tbody></table>
`},"operation-failed":{opening:"An install, upgrade, rollback or uninstall failed. It is an error even if a flag gets past it, since your users meet the failure first. The finding names any flag or st\
ep that worked.",html:`<p>An install, upgrade, rollback or uninstall failed. It is an error even if a flag gets past it, since your users meet the
failure first. The finding names any flag or step that worked.</p>
<pre><code class="language-diff"> kind: Deployment
 spec:
   selector:
     matchLabels:
       app: operator
-      version: {{ .Chart.AppVersion }}   # a selector cannot change
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
<th>What to do</th>
</tr>
</thead>
<tbody><tr>
<td><code>immutable</code></td>
<td>A selector, claim template, <code>roleRef</code> or <code>clusterIP</code> changes</td>
<td>Put it back, or have users delete the object first</td>
</tr>
<tr>
<td><code>not-owned</code></td>
<td>The chart renders an object that is already there</td>
<td>Have users pass <code>--take-ownership</code></td>
</tr>
<tr>
<td><code>moved-to-templates</code></td>
<td>A CRD moves from <code>crds/</code> or a hook to <code>templates/</code></td>
<td>The same, once</td>
</tr>
<tr>
<td><code>switch-finds-unowned</code></td>
<td>A user turns on templated CRDs that are already there</td>
<td>The same</td>
</tr>
<tr>
<td><code>kept-by-old-release</code></td>
<td>A reinstall under another name finds the kept CRDs</td>
<td>The same</td>
</tr>
<tr>
<td><code>field-conflict</code></td>
<td>The chart renders a <code>caBundle</code> that an injector also writes</td>
<td>Leave the key out, even an empty one</td>
</tr>
<tr>
<td><code>conflict-after-edit</code></td>
<td>Someone edited a field by hand</td>
<td>Have users pass <code>--force-conflicts</code></td>
</tr>
<tr>
<td><code>api-not-served</code></td>
<td>The chart uses an API version that this Kubernetes lacks</td>
<td>Choose by <code>.Capabilities</code>, or set <code>kubeVersion</code></td>
</tr>
<tr>
<td><code>kind-not-served-yet</code></td>
<td>The chart renders a resource of a CRD that is not installed yet</td>
<td>Have users apply the CRDs first</td>
</tr>
<tr>
<td><code>crd-gone</code></td>
<td>Someone deleted a CRD whose resources the chart renders</td>
<td>The same</td>
</tr>
<tr>
<td><code>stored-version</code></td>
<td>A CRD drops an API version that is in <code>status.storedVersions</code></td>
<td>Keep it until stored resources are migrated</td>
</tr>
<tr>
<td><code>manifest-version-unserved</code></td>
<td>A CRD stops serving a version that the installed release renders, which blocks upgrade and uninstall</td>
<td>Serve it for one more release</td>
</tr>
<tr>
<td><code>release-too-large</code></td>
<td>The release is past Helm&#39;s 1 MiB</td>
<td>See <code>release-too-large</code></td>
</tr>
<tr>
<td><code>object-too-large</code></td>
<td>An object is past etcd&#39;s 1.5 MiB</td>
<td>Strip descriptions, or drop unused versions</td>
</tr>
<tr>
<td><code>annotation-too-large</code></td>
<td>Client-side apply meets a CRD past 256 KiB</td>
<td>See <code>crd-too-large</code></td>
</tr>
<tr>
<td><code>mode-does-not-render</code></td>
<td>A template breaks on values that the previous chart took</td>
<td>Mend it, or refuse those values with <code>fail</code></td>
</tr>
<tr>
<td><code>mode-refused</code></td>
<td>The chart refuses such values with <code>fail</code> (a note)</td>
<td>Say so in the release notes</td>
</tr>
<tr>
<td><code>does-not-render</code></td>
<td>In <code>check</code>, the new chart does not render with your values</td>
<td>Change them in the same pull request</td>
</tr>
<tr>
<td><code>hook-exists</code></td>
<td>A CRD is a hook, which Helm 3 cannot run twice</td>
<td>See <code>uses-hooks</code></td>
</tr>
<tr>
<td><code>kept-object</code></td>
<td>Helm cannot roll back to an object that was since dropped, and is still there</td>
<td>Have users upgrade to the old version instead</td>
</tr>
<tr>
<td><code>preflight</code></td>
<td>OLM&#39;s safety check refuses a CRD change</td>
<td>Make only additive changes</td>
</tr>
<tr>
<td><code>pods</code></td>
<td>The pods got ready before the step, and now a pod or a hook fails</td>
<td>Look at what changed in its image and arguments</td>
</tr>
<tr>
<td><code>failure-</code> and a digest of the error</td>
<td>Anything else</td>
<td>Read the quoted error</td>
</tr>
</tbody></table>
`},"crd-unusable":{opening:"The API server took a CRD but never made it ready, usually because one of its names is taken.",html:`<p>The API server took a CRD but never made it ready, usually because o\
ne of its names is taken.</p>
<pre><code class="language-diff"> names:
   kind: Gadget
   plural: gadgets
-  shortNames: [wd]   # widgets.example.com has it
+  shortNames: [gd]
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>names-refused</code></td>
<td>Two CRDs share a short name. The finding names the one that holds it</td>
</tr>
<tr>
<td><code>not-established</code></td>
<td>The CRD never becomes <code>Established</code>. If its conditions give no reason, the server was too slow: lower <code>jobs</code></td>
</tr>
</tbody></table>
`},"release-lost":{opening:"A step reported success, but the release is not `deployed`, or one of its objects is gone. Give each hook a name that no other object has, and put the release's name in any\
 object that two releases would share.",html:`<p>A step reported success, but the release is not <code>deployed</code>, or one of its objects is gone. Give each hook a name that no
other object has, and put the release&#39;s name in any object that two releases would share.</p>
<pre><code class="language-diff"> kind: ServiceAccount
 metadata:
-  name: operator           # deleting the hook deletes the operator&#39;s own account
+  name: operator-migrate
   annotations:
     helm.sh/hook: post-upgrade
     helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>broken-release</code></td>
<td>A hook has the name of an ordinary object, as above</td>
</tr>
<tr>
<td><code>uninstalled-on-handover</code></td>
<td>Flux uninstalls a release that another tool has taken over (a note)</td>
</tr>
</tbody></table>
`},"reference-broken":{opening:"An object needs another from the chart, and that one is missing or comes too late.",html:`<p>An object needs another from the chart, and that one is missing or comes to\
o late.</p>
<pre><code class="language-diff"> secretKeyRef:
   name: db
-  key: password      # the Secret no longer has this key
+  key: db-password
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>pod-needs</code></td>
<td>A pod&#39;s ServiceAccount, claim, ConfigMap, Secret or key is no longer rendered</td>
</tr>
<tr>
<td><code>hook-needs</code></td>
<td>A <code>pre-install</code> Job uses a ServiceAccount that is not a hook</td>
</tr>
<tr>
<td><code>selects-nothing</code></td>
<td>The pods&#39; labels change, and the Service&#39;s selector does not</td>
</tr>
<tr>
<td><code>webhook-orphaned</code></td>
<td>A webhook that fails closed outlives its Service (a warning)</td>
</tr>
<tr>
<td><code>webhook-too-early</code></td>
<td>Such a webhook covers the chart&#39;s own resources or pods before it can be ready (a warning)</td>
</tr>
<tr>
<td><code>volume-pinned</code></td>
<td>In <code>check</code>, a claim gains a <code>volumeName</code>, which works only if it is already bound to that volume (a warning)</td>
</tr>
<tr>
<td><code>role-lacks-crd</code></td>
<td>The operator&#39;s role covered every CRD, and lacks a new one (a warning)</td>
</tr>
</tbody></table>
`},"upgrade-incomplete":{opening:"The upgrade succeeded, and ended without an object or a field that a fresh install has.",html:`<p>The upgrade succeeded, and ended without an object or a field that a\
 fresh install has.</p>
<pre><code class="language-diff"> kind: ConfigMap
 metadata:
-  name: settings        # it was a template, so Helm deletes it after the hook has made it
+  name: hook-settings
   annotations:
     helm.sh/hook: pre-install,pre-upgrade
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>object-missing</code></td>
<td>A template becomes a hook of the same name, as above</td>
</tr>
<tr>
<td><code>field-missing</code></td>
<td>A port number is listed for both TCP and UDP, so the patch merges wrongly. Rename the object, or have users delete it first</td>
</tr>
<tr>
<td><code>install-only</code></td>
<td>A new object is a hook that runs only on install (a warning)</td>
</tr>
</tbody></table>
`},"test-failed":{opening:"The upgrade succeeded, and one of your own checks then failed.",html:`<p>The upgrade succeeded, and one of your own checks then failed.</p>
<pre><code class="language-diff"> persistentVolumeClaim:
-  claimName: {{ .Release.Name }}-storage   # so after-upgrade cannot read its row back
+  claimName: {{ .Release.Name }}-data
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>after-upgrade</code></td>
<td>Your <code>after-upgrade</code> command exits with an error, or runs out of time</td>
</tr>
<tr>
<td><code>broken-by-upgrade</code></td>
<td>A test of the chart passes before the upgrade, and fails twice after it</td>
</tr>
<tr>
<td><code>never-passed</code></td>
<td>A test fails, and the previous release has none to compare it with (a warning)</td>
</tr>
<tr>
<td><code>says-nothing</code></td>
<td>A test&#39;s image cannot be pulled, or it failed before the upgrade too (a note)</td>
</tr>
</tbody></table>
`},"unexpected-outcome":{opening:"An `expect` entry is no longer true. If you meant that, update it.",html:`<p>An <code>expect</code> entry is no longer true. If you meant that, update it.</p>
<pre><code class="language-diff"> # .seatrial.yaml
 expect:
   - when: {scenario: uninstall}
-    crds: deleted
+    crds: unchanged   # the chart now keeps them
</code></pre>
<p>Cause: <code>expectation-broken</code>.</p>
`},"breaking-change":{opening:"A CRD changed in a way that can break existing resources. Only add to an API version, or accept the finding if no real resource is affected.",html:`<p>A CRD changed in a\
 way that can break existing resources. Only add to an API version, or accept the finding
if no real resource is affected.</p>
<pre><code class="language-diff"> tier:
   type: string
-  enum: [small, large]
+  enum: [small, medium, large]   # medium was allowed before
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>stricter-schema</code></td>
<td>An enum loses a value, or a field gets a pattern</td>
</tr>
<tr>
<td><code>default-changed</code></td>
<td><code>replicas</code> defaults to 3, where it was 1</td>
</tr>
<tr>
<td><code>name-removed</code></td>
<td>A short name or a category is removed, so <code>kubectl get wd</code> breaks</td>
</tr>
<tr>
<td><code>field-removed</code></td>
<td>A stored field that no sample held is removed (an error)</td>
</tr>
<tr>
<td><code>pruning-enabled</code></td>
<td><code>x-kubernetes-preserve-unknown-fields</code> is removed from the stored version (an error)</td>
</tr>
</tbody></table>
`},"crd-stale":{opening:"The upgrade left the old CRD on the cluster, which silently drops new fields. Tell users to apply the CRDs first. Or template them with `keep`, after which users must upgrade \
once with `--take-ownership`.",html:`<p>The upgrade left the old CRD on the cluster, which silently drops new fields. Tell users to apply the CRDs first. Or
template them with <code>keep</code>, after which users must upgrade once with <code>--take-ownership</code>.</p>
<pre><code class="language-diff">-# crds/widgets.yaml
+# templates/widgets.yaml
 kind: CustomResourceDefinition
 metadata:
+  annotations:
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>in-crds-dir</code></td>
<td>The CRD is in <code>crds/</code>, which Helm never upgrades</td>
</tr>
<tr>
<td><code>in-old-release</code></td>
<td>In <code>check</code>, Flux 2.8.0 to 2.9.5 would not update it if an older Flux installed the release</td>
</tr>
<tr>
<td><code>in-hook</code></td>
<td>The CRD is a <code>pre-install</code> hook, which an upgrade does not run</td>
</tr>
<tr>
<td><code>in-template</code></td>
<td>The CRD is templated, and a hook or the operator writes another over it</td>
</tr>
<tr>
<td><code>left-by-renamed-value</code></td>
<td><code>installCRDs</code> was renamed, so its users keep a CRD that is never upgraded</td>
</tr>
</tbody></table>
`},"crd-missing":{opening:"The step succeeded, but one of the chart's CRDs is not on the cluster. Have users apply it, template it, or let Flux apply `crds/` on upgrade.",html:`<p>The step succeeded, \
but one of the chart&#39;s CRDs is not on the cluster. Have users apply it, template it, or let Flux
apply <code>crds/</code> on upgrade.</p>
<p>It is an error if one of the chart&#39;s pods crashes for want of the CRD. An operator often does so only after two minutes, so
where a pod&#39;s log names the CRD, seatrial watches it for that long.</p>
<pre><code class="language-diff"> kind: HelmRelease
 spec:
   upgrade:
-    crds: Skip
+    crds: CreateReplace
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>in-crds-dir</code></td>
<td>The new version adds a CRD to <code>crds/</code>, which Helm reads only on install</td>
</tr>
<tr>
<td><code>in-hook</code></td>
<td>The CRD is a hook that does not run in this step, or is deleted once it has run</td>
</tr>
<tr>
<td><code>in-template</code></td>
<td>The CRD is templated, and is still not there afterwards</td>
</tr>
</tbody></table>
`},"conversion-orphaned":{opening:"A CRD outlived its conversion webhook, so its resources can be read only in the stored version. Serve only that version, or have users run the finding's `kubectl pat\
ch`.",html:`<p>A CRD outlived its conversion webhook, so its resources can be read only in the stored version. Serve only that version,
or have users run the finding&#39;s <code>kubectl patch</code>.</p>
<pre><code class="language-diff"> versions:
   - {name: v1, served: true, storage: true}
-  - {name: v1beta1, served: true, storage: false}
+  - {name: v1beta1, served: false, storage: false}
</code></pre>
<p>Cause: <code>service-removed</code>.</p>
`},"resource-dropped":{opening:"A custom resource that the chart renders was deleted, so the operator tears down what it made. Keep its name, or release `keep` first.",html:`<p>A custom resource that \
the chart renders was deleted, so the operator tears down what it made. Keep its name, or release
<code>keep</code> first.</p>
<pre><code class="language-diff"> kind: Database
 metadata:
-  name: {{ .Release.Name }}-main
+  name: {{ .Release.Name }}   # as in the previous version
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>resource-deleted</code></td>
<td>The resource is renamed, or no longer rendered</td>
</tr>
<tr>
<td><code>resource-recreated</code></td>
<td>The resource is a hook</td>
</tr>
<tr>
<td><code>stateful-deleted</code></td>
<td>Another operator&#39;s database is renamed or dropped</td>
</tr>
<tr>
<td><code>stateful-recreated</code></td>
<td>Such a resource is a hook</td>
</tr>
</tbody></table>
`},"raw-version":{opening:"Flux gives a chart from an `OCIRepository` a version such as `1.2.3+0123456789ab`, and this chart puts it where `+` is not allowed.",html:`<p>Flux gives a chart from an <cod\
e>OCIRepository</code> a version such as <code>1.2.3+0123456789ab</code>, and this chart puts it where <code>+</code> is not
allowed.</p>
<pre><code class="language-diff"> labels:
-  chart: operator-{{ .Chart.Version }}
+  chart: operator-{{ .Chart.Version | replace &quot;+&quot; &quot;_&quot; }}
</code></pre>
<p>Cause: <code>digest-appended</code>. It is a note for a chart that has no CRD.</p>
`},"not-deterministic":{opening:"The chart renders differently every time, so even an empty upgrade rewrites objects. Let users supply generated values, or reuse them with `lookup`. An object that cha\
nges only at the first upgrade after the install, as the checksum of a generated password does, is not reported.",html:`<p>The chart renders differently every time, so even an empty upgrade rewrites o\
bjects. Let users supply generated values, or
reuse them with <code>lookup</code>. An object that changes only at the first upgrade after the install, as the checksum of a generated
password does, is not reported.</p>
<pre><code class="language-diff"> annotations:
-  rollme: {{ randAlphaNum 5 | quote }}
+  checksum/config: {{ toYaml .Values.config | sha256sum }}
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>renders-differently</code></td>
<td>A template calls <code>randAlphaNum</code>, <code>genCA</code> or <code>now</code></td>
</tr>
<tr>
<td><code>endless-upgrades</code></td>
<td>OLM sees a new difference after each upgrade, and never stops</td>
</tr>
</tbody></table>
`},"value-ignored":{opening:"The chart no longer reads a value, so whoever sets it silently loses that setting. If you publish the chart, go on reading the old key or refuse it. If you run it, move or\
 remove the key.",html:`<p>The chart no longer reads a value, so whoever sets it silently loses that setting. If you publish the chart, go on reading
the old key or refuse it. If you run it, move or remove the key.</p>
<pre><code class="language-diff">+{{- if (.Values.persistence).existingClaim }}
+{{- fail &quot;persistence.existingClaim is now primary.persistence.existingClaim&quot; }}
+{{- end }}
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td><code>no-longer-read</code></td>
<td>The key was renamed or dropped</td>
</tr>
<tr>
<td><code>part-removed</code></td>
<td>What the key changed is gone too (a note)</td>
</tr>
</tbody></table>
`},"pod-restarted":{opening:"A container ended after its pod had got ready. The finding shows its last log lines.",html:`<p>A container ended after its pod had got ready. The finding shows its last lo\
g lines.</p>
<pre><code class="language-diff"> resources:
-  limits: {memory: 32Mi}   # it is killed once it has listed its resources
+  limits: {memory: 256Mi}
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>crashed</code></td>
<td>The new operator panics on a resource that its CRD allows</td>
</tr>
<tr>
<td><code>harmless</code></td>
<td>It exited with 0, lost its leader&#39;s lease, or is of the previous release (a note)</td>
</tr>
</tbody></table>
`},"hook-not-run":{opening:"The test cluster ran no pods, so something that could change the result never ran. Use kind, or narrow the hook's role.",html:`<p>The test cluster ran no pods, so something\
 that could change the result never ran. Use kind, or narrow the hook&#39;s role.</p>
<pre><code class="language-diff"> # .seatrial.yaml
-cluster: local
+cluster: kind
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>may-delete</code></td>
<td>A hook&#39;s role lets it delete CRDs, their resources or volume claims</td>
</tr>
<tr>
<td><code>may-migrate</code></td>
<td>A stored API version is dropped, and a hook or the operator might have migrated it</td>
</tr>
</tbody></table>
`},"pods-not-run":{opening:"The chart's pods could not start on kind, so seatrial went on without them. Give it `images` or `prerequisites`, or set `cluster: local`.",html:`<p>The chart&#39;s pods cou\
ld not start on kind, so seatrial went on without them. Give it <code>images</code> or <code>prerequisites</code>, or set
<code>cluster: local</code>.</p>
<pre><code class="language-diff"> # .seatrial.yaml
 set: image.tag=dev
+images: example.com/operator:dev
</code></pre>
<p>Cause: <code>moved-to-local</code>.</p>
`},"no-previous-chart":{opening:"seatrial found no previous release, so it tried no upgrade. Name one, or set `from: none`.",html:`<p>seatrial found no previous release, so it tried no upgrade. Name o\
ne, or set <code>from: none</code>.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+from: oci://ghcr.io/example/charts/my-operator
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>none-found</code></td>
<td>The repository has no earlier version of the chart</td>
</tr>
<tr>
<td><code>previous-crds-unknown</code></td>
<td>The previous release&#39;s separate CRDs were not found. Set <code>fromCrdChart</code> or <code>fromApplyCrds</code></td>
</tr>
</tbody></table>
`},untested:{opening:"seatrial found no values that render one of the chart's CRDs. Name them as a mode.",html:`<p>seatrial found no values that render one of the chart&#39;s CRDs. Name them as a mode\
.</p>
<pre><code class="language-diff"> # .seatrial.yaml
 modes:
   default: {}
+  gadgets: {values: {features: [gadgets]}}
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>in-no-mode</code></td>
<td>A CRD is rendered only when a list holds a certain word</td>
</tr>
<tr>
<td><code>partial-search</code></td>
<td>The chart has more switches than seatrial could try (a note)</td>
</tr>
<tr>
<td><code>defaults-not-installable</code></td>
<td>The chart needs values, so a file from <code>ci/</code> was used (a note)</td>
</tr>
</tbody></table>
`},"not-checked":{opening:"seatrial could not tell what an upgrade does, which is no pass. Mend what the report quotes, or review the change yourself and accept the finding.",html:`<p>seatrial could n\
ot tell what an upgrade does, which is no pass. Mend what the report quotes, or review the change yourself
and accept the finding.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+accept:
+  - rule: not-checked
+    release: ops/billing
+    reason: CI cannot reach this chart&#39;s registry, so we review its bumps by hand.
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>no-answer</code></td>
<td><code>check</code> saw something change, but could not read, fetch or install it</td>
</tr>
<tr>
<td><code>behind-</code> and a digest</td>
<td>An accepted failure hides the rest of its upgrade. The digest changes with the chart&#39;s objects</td>
</tr>
</tbody></table>
`},"needs-manual-step":{opening:"Something other than a plain upgrade was refused, and a flag or an extra step got past it. Tell your users about that step. This includes an upgrade that needs its CRD\
s applied first, where the user has turned off the Job that applies them.",html:`<p>Something other than a plain upgrade was refused, and a flag or an extra step got past it. Tell your users about tha\
t step.
This includes an upgrade that needs its CRDs applied first, where the user has turned off the Job that applies them.</p>
<pre><code class="language-diff"> # values.yaml
 crds:
+  # If the CRDs are already installed, upgrade once with --take-ownership.
   enabled: false
</code></pre>
<p>Its causes are those of <code>operation-failed</code>, such as <code>switch-finds-unowned</code>, and <code>skip-refused</code>
for a chart that stops an upgrade from an old release with <code>fail</code>.</p>
`},"single-release":{opening:"A second release was refused, because the first owns cluster-wide objects that both render. To allow several, put the release's name in those objects.",html:`<p>A second \
release was refused, because the first owns cluster-wide objects that both render. To allow several, put the
release&#39;s name in those objects.</p>
<pre><code class="language-diff"> kind: ClusterRole
 metadata:
-  name: operator
+  name: {{ .Release.Name }}-operator
</code></pre>
<p>Cause: <code>cluster-wide-objects</code>.</p>
`},"data-removed":{opening:"An uninstall, a rollback or a switch removed data, as the user asked. Put `keep` on anything that should stay.",html:`<p>An uninstall, a rollback or a switch removed data, \
as the user asked. Put <code>keep</code> on anything that should stay.</p>
<pre><code class="language-diff"> kind: PersistentVolumeClaim
 metadata:
+  annotations:
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>as-asked</code></td>
<td>An uninstall deletes a claim, or an upgrade replaces one that only hook Jobs use</td>
</tr>
<tr>
<td><code>left-unused</code></td>
<td>A claim stays, and nothing uses or replaces it</td>
</tr>
</tbody></table>
`},"past-trouble":{opening:"An upgrade between two old releases fails or loses something. Say so in their upgrade notes, or narrow `history`.",html:`<p>An upgrade between two old releases fails or los\
es something. Say so in their upgrade notes, or narrow <code>history</code>.</p>
<pre><code class="language-diff"> # .seatrial.yaml
-history: &quot;&gt;=1.0&quot;
+history: &quot;&gt;=1.8&quot;
</code></pre>
<p>Cause: <code>between-old-releases</code>.</p>
`},"drift-left":{opening:"A change made by hand was still there after the controller reconciled. Only Argo CD repairs a CRD in `crds/`.",html:`<p>A change made by hand was still there after the contro\
ller reconciled. Only Argo CD repairs a CRD in <code>crds/</code>.</p>
<pre><code class="language-diff"> kind: HelmRelease
 spec:
+  driftDetection: {mode: enabled}
</code></pre>
<p>Cause: <code>not-corrected</code>.</p>
`},"never-settles":{opening:"Two controllers kept undoing each other's version of a release. Let only one upgrade it.",html:`<p>Two controllers kept undoing each other&#39;s version of a release. Let \
only one upgrade it.</p>
<pre><code class="language-diff"> kind: Release   # Crossplane installs it, and Flux takes over
 spec:
-  managementPolicies: [&#39;*&#39;]
+  managementPolicies: [Observe, Create]
</code></pre>
<p>Cause: <code>two-managers</code>.</p>
`},"release-left-out":{opening:"An old release could not be installed, so nothing is known about upgrading from it. Give it values, or narrow `history`.",html:`<p>An old release could not be installed\
, so nothing is known about upgrading from it. Give it values, or narrow <code>history</code>.</p>
<pre><code class="language-diff"> # .seatrial.yaml
 history: &quot;&gt;=1.0&quot;
+fromValues: ci/old-values.yaml
</code></pre>
<p>Cause: <code>cannot-be-tried</code>.</p>
`},unseeded:{opening:"seatrial could not create full enough resources for a CRD, so damage could go unseen. Give it one that is valid under both versions.",html:`<p>seatrial could not create full enou\
gh resources for a CRD, so damage could go unseen. Give it one that is valid under both
versions.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+samples: ../../config/samples
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>no-sample</code></td>
<td>The CRD&#39;s validation refuses every resource that seatrial made up</td>
</tr>
<tr>
<td><code>few-fields</code></td>
<td>A webhook accepts the minimal sample, but refuses most of the other fields</td>
</tr>
<tr>
<td><code>sample-refused</code></td>
<td>One of your samples is not valid under the previous CRD</td>
</tr>
</tbody></table>
`},"old-image":{opening:"The upgrade changed a CRD and no image, so the old operator ran against the new CRDs. Build the new one, and name it.",html:`<p>The upgrade changed a CRD and no image, so the \
old operator ran against the new CRDs. Build the new one, and name it.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+images: example.com/operator:dev
+set: image.tag=dev
+fromSet: []
</code></pre>
<p>Cause: <code>with-new-crds</code>.</p>
`},"stand-in-crd":{opening:"The chart uses a kind that nothing installs, such as `Certificate`, so seatrial made up a CRD. You can name the real one.",html:`<p>The chart uses a kind that nothing insta\
lls, such as <code>Certificate</code>, so seatrial made up a CRD. You can name the real one.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+prerequisites: ci/cert-manager.yaml
</code></pre>
<p>Cause: <code>kind-not-provided</code>.</p>
`},"mode-skipped":{opening:"The chart did not install with a subchart, storage or a file from `ci/`, so that mode was skipped. Give it the values that it needs.",html:`<p>The chart did not install wit\
h a subchart, storage or a file from <code>ci/</code>, so that mode was skipped. Give it the values that
it needs.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+modes:
+  default: {}
+  database: {values: {postgresql: {enabled: true, auth: {password: test}}}}
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>cannot-be-installed</code></td>
<td>A subchart needs a password</td>
</tr>
<tr>
<td><code>unusable-file</code></td>
<td>The previous chart does not render with a file in <code>ci/</code></td>
</tr>
</tbody></table>
`},"no-crds":{opening:"The chart has no CRD, but has a value such as `installCRDs`. This is a warning. Give the step that writes the CRDs as `prepare`.",html:`<p>The chart has no CRD, but has a value \
such as <code>installCRDs</code>. This is a warning. Give the step that writes the CRDs as
<code>prepare</code>.</p>
<pre><code class="language-diff"> # .seatrial.yaml
+prepare: make crds
</code></pre>
<p>Cause: <code>not-generated</code>.</p>
`},"unused-accept":{opening:"An `accept` entry matched nothing. Remove it, or it will hide the problem if that comes back.",html:`<p>An <code>accept</code> entry matched nothing. Remove it, or it will\
 hide the problem if that comes back.</p>
<pre><code class="language-diff"> # .seatrial.yaml
-accept:
-  - rule: crd-stale
-    reason: The upgrade guide tells users to apply CRDs first.
</code></pre>
<p>Cause: <code>matches-nothing</code>.</p>
`},"crd-dropped":{opening:"The previous chart has a CRD that this one lacks. Release it once with `keep` before you drop it.",html:`<p>The previous chart has a CRD that this one lacks. Release it once\
 with <code>keep</code> before you drop it.</p>
<pre><code class="language-diff"> # templates/gadgets.yaml, for one more release
+kind: CustomResourceDefinition
+metadata:
+  name: gadgets.example.com
+  annotations:
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>deleted-by-upgrade</code></td>
<td>The CRD was templated without <code>keep</code></td>
</tr>
<tr>
<td><code>left-on-cluster</code></td>
<td>The CRD had <code>keep</code> or was in <code>crds/</code>, so it stays and is never updated again (a note)</td>
</tr>
</tbody></table>
`},"crd-moved":{opening:"A CRD moved between `crds/`, `templates/` and a hook. Release `keep` before it leaves `templates/`. When it enters, users need `--take-ownership` once.",html:`<p>A CRD moved b\
etween <code>crds/</code>, <code>templates/</code> and a hook. Release <code>keep</code> before it leaves <code>templates/</code>. When it enters, users
need <code>--take-ownership</code> once.</p>
<pre><code class="language-diff">-# crds/widgets.yaml
+# templates/widgets.yaml, for one more release
 kind: CustomResourceDefinition
 metadata:
+  annotations:
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>deleted-by-upgrade</code></td>
<td>The CRD leaves <code>templates/</code> without <code>keep</code>, so the upgrade deletes it</td>
</tr>
<tr>
<td><code>not-owned</code></td>
<td>The CRD enters <code>templates/</code>, so Helm refuses the upgrade</td>
</tr>
<tr>
<td><code>left-on-cluster</code></td>
<td>The CRD moves, and the live one stays as it is (a note)</td>
</tr>
</tbody></table>
`},"crd-not-kept":{opening:"By default the chart templates a CRD without `keep`, so an uninstall deletes it and all its resources.",html:`<p>By default the chart templates a CRD without <code>keep</co\
de>, so an uninstall deletes it and all its resources.</p>
<pre><code class="language-diff"> # values.yaml
 crds:
-  keep: false
+  keep: true
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>not-kept</code></td>
<td>The CRD lacks <code>keep</code></td>
</tr>
<tr>
<td><code>keep-inside-list</code></td>
<td>The CRD has <code>keep</code>, and the <code>List</code> that holds it does not</td>
</tr>
</tbody></table>
`},"keep-value-unused":{opening:"No template reads a value such as `crds.keep`, so users who set it still lose their CRDs.",html:`<p>No template reads a value such as <code>crds.keep</code>, so users \
who set it still lose their CRDs.</p>
<pre><code class="language-diff"> metadata:
   name: widgets.example.com
+  {{- if .Values.crds.keep }}
+  annotations:
+    helm.sh/resource-policy: keep
+  {{- end }}
</code></pre>
<p>Cause: <code>never-read</code>.</p>
`},"release-too-large":{opening:"The release is near or past the 1 MiB that Helm can store. Strip the CRDs' descriptions, or release `keep` and then move them to a subchart's `crds/`.",html:`<p>The re\
lease is near or past the 1 MiB that Helm can store. Strip the CRDs&#39; descriptions, or release <code>keep</code> and then move
them to a subchart&#39;s <code>crds/</code>.</p>
<pre><code class="language-diff"> affinity:
   type: object
-  description: If specified, the pod&#39;s scheduling constraints.
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>near-limit</code></td>
<td>The release is an estimated 80% of the limit or more</td>
</tr>
<tr>
<td><code>past-limit</code></td>
<td>The estimate is past the limit, so expect the install to fail</td>
</tr>
</tbody></table>
`},"crd-too-large":{opening:"A CRD is past the 256 KiB that client-side apply allows. Have users apply it server-side.",html:`<p>A CRD is past the 256 KiB that client-side apply allows. Have users app\
ly it server-side.</p>
<pre><code class="language-diff"> kind: CustomResourceDefinition
 metadata:
   annotations:
+    argocd.argoproj.io/sync-options: ServerSideApply=true
</code></pre>
<p>Cause: <code>past-annotation-limit</code>.</p>
`},"uses-hooks":{opening:"The chart has hooks that run pods, which only kind tests, or ships a CRD as a hook. Make such a CRD a template with `keep`, and have users upgrade once with `--take-ownership\
`.",html:`<p>The chart has hooks that run pods, which only kind tests, or ships a CRD as a hook. Make such a CRD a template with <code>keep</code>,
and have users upgrade once with <code>--take-ownership</code>.</p>
<pre><code class="language-diff"> kind: CustomResourceDefinition
 metadata:
   annotations:
-    helm.sh/hook: pre-install,pre-upgrade
+    helm.sh/resource-policy: keep
</code></pre>
<table>
<thead>
<tr>
<th>Cause</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>runs-pods</code></td>
<td>A Job runs before each upgrade</td>
</tr>
<tr>
<td><code>crd-is-hook</code></td>
<td>Helm 3 cannot run it twice, and Argo CD deletes it on every sync (a warning)</td>
</tr>
</tbody></table>
`},"uses-lookup":{opening:"A template calls `lookup`, which finds nothing under Argo CD or `helm template`. Make sure that it copes.",html:`<p>A template calls <code>lookup</code>, which finds nothing\
 under Argo CD or <code>helm template</code>. Make sure that it copes.</p>
<pre><code class="language-diff"> {{- $config := lookup &quot;v1&quot; &quot;ConfigMap&quot; &quot;kube-system&quot; &quot;cluster-info&quot; }}
-region: {{ $config.data.region }}
+region: {{ dig &quot;data&quot; &quot;region&quot; .Values.region $config }}
</code></pre>
<p>Cause: <code>lookup-called</code>.</p>
`}},SCRIPT=`// This runs in the browser. It reads only what the markup holds, and writes only text.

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
  const names = [key, key.replace(/@[^@/]*$/, '')];
  return trials.get(key) ?? [...trials.values()].find(({ dataset }) => names.includes(dataset.trial ?? ''));
}

/**
 * What to tell someone whose link does not lead to the trial that it names.
 * @type {(key: string, shown: HTMLDetailsElement | undefined) => string}
 */
function whyLost(key, shown) {
  if (!shown) return \`This report has no trial \${key}. The plan may have changed, or the run was narrowed.\`;
  const { trial: id = '' } = shown.dataset;
  const [asked, found] = [key, shown.id].map((name) => name.slice(id.length + 1));
  const instead = found ? \`This is the trial in the leg \${found}.\` : 'This is its only run of that trial.';
  return \`\${asked ? \`This report has no leg \${asked} for \${id}\` : 'The link names no leg'}. \${instead}\`;
}

/** The grid of trials, and the filter above it. */
class Grid {
  words = one(HTMLInputElement, '#words');
  verdict = one(HTMLSelectElement, '#verdict');
  clearButton = one(HTMLButtonElement, '#clear');
  caption = one(HTMLElement, '#caption');
  box = one(HTMLElement, '#overview .scroll');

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
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const element of [table, document.body]) sizes.observe(element);
  }

  /**
   * Heads cannot stick to the window from inside a box that scrolls sideways, so only a grid that needs such a box has one.
   * @type {() => void}
   */
  fit() {
    this.box.classList.toggle('fits', this.table.offsetWidth <= this.box.offsetWidth);
    this.box.style.setProperty('--heads', \`\${this.table.tHead?.offsetHeight}px\`);
  }

  /** @type {(cell: Cell) => void} */
  goTo(cell) {
    cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (!this.box.classList.contains('fits')) this.box.parentElement?.scrollIntoView({ block: 'nearest' });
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
    this.caption.textContent = 'Point at a mark to see which trial it stands for.';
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
    this.goTo(next);
  }

  /** @type {(cell: Cell) => void} */
  explain(cell) {
    const { row, column } = this.placeOf(cell);
    this.caption.textContent = [\`\${cell.title}.\`, this.heads[column]?.title, row?.cells[0]?.title].join(' ');
  }

  /** @type {(trial: Element) => void} */
  focusOn(trial) {
    const cell = this.cells.find(({ hash }) => keyOf(hash) === trial.id);
    if (cell) this.goTo(cell);
  }
}

// The page of check has no grid.
const [grid] = all(HTMLTableElement, '#grid').map((table) => new Grid(table));

/** @type {(hash: string) => void} */
function reveal(hash) {
  const id = keyOf(hash);
  const key = trials.has(id) ? id : id.replace(/~(try-\\d+-)?step-\\d+$/, '');
  const trial = trialCalled(key);
  // A step's number means something only in the trial that the link was made for.
  const target = document.getElementById(id) ?? trial;
  lost.hidden = key === '' || document.getElementById(key) !== null;
  lost.textContent = whyLost(key, trial);
  if (!target) return;
  if (trial?.hidden) grid?.clear();
  for (const other of all(HTMLElement, '.linked')) other.classList.remove('linked');
  target.classList.add('linked');
  for (const fold of all(HTMLDetailsElement, 'details.linked, details:has(.linked)')) fold.open = true;
  target.scrollIntoView();
  (target instanceof HTMLDetailsElement ? one(HTMLElement, 'summary', target) : target).focus({ preventScroll: true });
}

document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copy: text, link, back } = target.dataset;
  const trial = target.closest('.trial');
  if (target !== lost) lost.hidden = true;
  if (text !== undefined) void copy(target, text);
  if (link !== undefined) void copy(target, new URL(link, location.href).href);
  if (back !== undefined && trial) grid?.focusOn(trial);
  // A link to where the address already points changes nothing, and so is not told of.
  if (target instanceof HTMLAnchorElement && target.hash && target.hash === location.hash && !ctrlKey && !metaKey)
    setTimeout(() => reveal(target.hash));
  if (trial instanceof HTMLDetailsElement && !trial.open)
    history.replaceState(null, '', one(HTMLElement, '[data-link]', trial).dataset.link);
});
addEventListener('hashchange', () => reveal(location.hash));
// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.
addEventListener('load', () => setTimeout(() => document.querySelector('.linked')?.scrollIntoView()));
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
  --caption: 5rem;
  --labels: 11rem;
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
#losses.fail,
#lost {
  border-left: 4px solid var(--c);
  background: var(--soft);
  padding: 0.3rem 1rem;
  margin: 0.8rem 0;
}
#lost {
  position: fixed;
  inset: auto 0 0;
  z-index: 4;
  margin: 0;
  padding: 0.8rem 1rem;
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
  scroll-padding-left: calc(var(--labels) + 1.5rem);
  container-type: inline-size;
}
#overview .scroll {
  max-height: calc(100dvh - var(--caption));
  scroll-padding-top: var(--heads);
}
#overview .scroll.fits {
  overflow: visible;
  max-height: none;
}
.fits a {
  scroll-margin: var(--heads) 0 var(--caption);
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
  width: var(--labels);
  min-width: var(--labels);
}
#grid thead {
  position: sticky;
  top: 0;
  z-index: 2;
  background: Canvas;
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
  position: sticky;
  bottom: 0;
  z-index: 3;
  box-sizing: border-box;
  height: var(--caption);
  overflow-y: auto;
  margin: 0;
  padding: 0.3rem 0;
  border-top: 1px solid var(--line);
  background: Canvas;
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
.trial[open] > summary {
  position: sticky;
  top: 0;
  z-index: 1;
  background: Canvas;
}
.rule {
  scroll-margin-top: 0.6rem;
}
.rule[open] {
  margin-bottom: 1rem;
}
.rule td:first-child {
  min-width: 8rem;
}
#answers {
  margin: 1rem 0;
}
h2 .mark {
  white-space: nowrap;
}
.step.linked,
.trial.linked[open] {
  outline: 2px solid var(--c);
  outline-offset: 4px;
}
.step {
  margin: 0.6rem 0;
  padding: 0.1rem 0.6rem;
  border-left: 4px solid transparent;
  scroll-margin-top: 5.5rem;
}
.step.marked {
  border-color: var(--c);
  background: color-mix(in srgb, var(--c) 6%, transparent);
}
@media (max-width: 36rem) {
  :root {
    --caption: 8rem;
    --labels: 9.5rem;
  }
  #caption {
    font-size: 13px;
  }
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
`;var idOf=rule=>`rule:${rule}`,ruleLink=({rule})=>markup`<a href="${hrefOf(idOf(rule))}">About ${rule}</a>`;function rulesSection(findings){let grave=findings.filter(({severity})=>severity!=="note"),folds=unique(
grave.map(({rule})=>rule)).map(rule=>{let url=grave.find(finding=>finding.rule===rule)?.ruleUrl,source=url&&markup`<p><a href="${url}">${rulePlace({rule})}</a></p>`;return markup`<details class="rule" id="${idOf(
rule)}"><summary>${rule}</summary>${new Markup(RULE_DOCS[rule]?.html??"")}${source}</details>\n`});return folds.length>0&&markup`<h2>About the rules</h2>${folds}`}var REPLAYING=aside(`These commands repeat the trial, harm included, so never aim them at a cluster that matters. They run only once ${TEST_KUBECONFIG} names the kubeconfig of a throwaway cluster.`),ACTIONS={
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
join(", ");return severity&&{severity,text:markup`<p class="mark">${severity==="note"?"The note is about this step":"This step did the harm"}: ${rules}</p>`}}function stepIdsOf(trial){let numbered=(steps,attempt="")=>steps.
map((step,index)=>[step,`${keyOf(trial)}~${attempt}step-${index+1}`]);return new Map([...numbered(trial.steps),...trial.earlierAttempts.flatMap(({steps},index)=>numbered(steps,`try-${index+1}-`))])}function stepItem(report,step,{
id,raised,setup}){let{commands,error,outcome,changes}=step,states=Object.entries(outcome?.crds??{}).filter(([,state])=>state!=="unchanged"&&state!=="created").map(([crd,state])=>`${crd}: ${CRD_WORDS[state]}`),
unsaid=error&&!commands.some(({output})=>output.includes(error.slice(0,80))),marked=badge(raised),remedies=step.remedies.map(({remedy,worked,commands:calls})=>folded(`Tried ${remedy}: it ${worked?"wor\
ked":"did not work"}`,transcript(calls)||markup`No call was made.`));return markup`<li class="step${marked&&` marked ${marked.severity}`}" id="${id}" tabindex="-1"><b>${titleOf2(report,step)}</b> <span class="quiet">${step.
seconds} s</span>${marked?.text}
${transcript(commands,setup)}${unsaid&&markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome,[step])}.</p>
${longList([...states,...step.notExecuted.map(hook=>`${hook} was not run`)],5)}${changeFigures(changes)}
${folded("Changes to live CRDs",list(step.crdChanges))}${remedies}</li>`}var HELM_VERBS=["install","upgrade","rollback","uninstall"],ABOUT_SAMPLES=["sample-deleted","sample-damaged","unseeded"];function heading(finding,hits){let{severity,rule}=finding,operations=operationsOf(
{hits});return markup`<h3><span class="mark">${severity}</span> ${rule}${operations&&` on ${operations}`}</h3>`}function whereOf({hits}){let places=hits.map(({file=null,line=null,...hit})=>({place:placeOf(
{file,line}),name:objectOf(hit)??hit.crd??""})),items=uniqueBy(places,canonical).filter(({place,name})=>place||name).map(({place,name})=>markup`${place&&markup`<code>${place}</code>`}${place&&name&&":\
 "}${name}`);return items.length>0&&term("Where",longList(items,12))}function trialLinks(finding,{trials},page2){let byKey=new Map(trials.map(trial=>[keyOf(trial),trial])),links=finding.trials.map(key=>{
let trial=byKey.get(key),step=trial&&[...stepIdsOf(trial)].find(([one])=>raisedBy(one,trial,[finding]).length>0);return markup`<a href="${page2}${hrefOf(step?.[1]??key)}">${key}</a>`});return links.length>
0&&term("Seen in",longList(links,2))}function remedyMarkup(remedy){return linesOfRemedy(remedy).map(({text:text2,paste},index)=>paste?copyable(text2):`${index>0?" ":""}${text2}`)}function adviceTerm({
label,text:text2,isRemedy}){return term(label,isRemedy?remedyMarkup(text2):text2)}function findingCard(finding,report,page2=""){let{severity,message,details,command}=finding,example=exampleOf(finding,
report),steps=operationsIn(finding.hits).filter(name=>!HELM_VERBS.includes(name)).map(name=>markup`<b>${name}</b>: ${aboutScenario(name)}`),cause=causeOf(finding);return markup`<article class="${severity}">${heading(
finding,finding.hits)}
<p>${message}</p>${longList(details,6)}${example&&changeFigures([example])}${aside(ABOUT_SAMPLES.includes(finding.rule)&&!example?.sample&&WORDS.sample)}
<dl>${adviceOf(finding).map(adviceTerm)}${whereOf(finding)}${steps.length>0&&term("Operation",list(steps))}
${trialLinks(finding,report,page2)}${cause&&term("Cause",markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}${severity!=="note"&&term("Docs",ruleLink(finding))}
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
<div id="overview"><div><div class="scroll"><table id="grid" role="grid" aria-label="Trials, by mode and manager and by scenario"><thead><tr><th scope="col">Manager</th>${heads}</tr></thead>
${groups}</table></div><p id="caption"></p></div><p>${key}</p>${legend(report,grid)}</div>`}function legsSection(report){let comparison=compareLegs(report);if(!comparison)return;let{legs,differing,alike}=comparison,
cell=trial=>markup`<td>${trial?[link(trial,marksOf(report)),` ${describeOutcome(trial.outcome,trial.steps)}`]:"not run"}</td>`,rows=differing.map(({id,byLeg})=>markup`<tr><th scope="row">${id}</th>${byLeg.
map(cell)}</tr>`),table2=markup`<div class="scroll"><table id="legs"><tr><th scope="col">Trial</th>${legs.map(leg=>markup`<th scope="col">${leg}</th>`)}</tr>${rows}</table></div>`,same=`${rows.length>
0?count(alike,"other trial"):"Every trial"} came out the same in ${listOf(legs,20)}.`;return markup`<h2>Compatibility</h2>${aside(WORDS.leg)}${rows.length>0&&table2}${alike>0&&markup`<p>${same}</p>`}`}function text(raw){return clip(printable(raw),1500).replace(/\s+/g," ").replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g,"\\$&").replace(/[&<>]/g,character=>`&#${character.charCodeAt(0)};`).replace(/@|:(?=\/\/)|(?<=www)\./gi,
"$&&#8203;")}function fenceFor(content,shortest){return"`".repeat(Math.max(shortest,...(content.match(/`+/g)??[]).map(run=>run.length+1)))}function code(raw){let line=clip(printable(raw),1500).replace(
/\s+/g," "),fence=fenceFor(line,1);return`${fence} ${line} ${fence}`}function codeBlock(language,lines){let content=printable(lines.join(`
`)),fence=fenceFor(content,3);return`${fence}${language}
${content}
${fence}`}function within(budget,parts,separator){let used=0,shown=parts.filter(part=>(used+=part.length+separator.length)<=budget);return shown.join(separator)+(shown.length<parts.length?`

${parts.length-shown.length} more are in report.html.`:"")}var bullets=items=>items.map(item=>`- ${text(item)}`).join(`
`),paragraphs=parts=>parts.filter(Boolean).join(`

`);function noticeMarkdown(notice,budget=Number.POSITIVE_INFINITY,heading2="####"){let topics=notice.topics.flatMap(({title,causes})=>causes.map(({reason,items,advice},index)=>paragraphs([index===0&&`${heading2}\
 ${text(title)}`,text(reason),bullets(items),...advice.flatMap(({text:said,commands})=>[text(said),commands.length>0&&codeBlock("sh",commands)])])));return within(budget,[bullets(notice.paths),...topics,
text(notice.closing)].filter(Boolean),`

`)}function sectionOf(report){let{name,release}=report.chart;return`## ${text(`Upgrading to ${release===UNRELEASED?`the next release of ${name}`:`${name} ${releaseOf(report.chart)}`}`)}

${noticeMarkdown(upgradeNotesOf(report),void 0,"###")}`}function toUpgradeNotes(whole){if(!isCharts(whole))return`${sectionOf(whole)}
`;let sections=whole.charts.map(({chart,status,report})=>report?sectionOf(report):status==="unfinished"&&`## Upgrading ${text(chart)}

No upgrade was tested.`);return`${paragraphs(sections)||"No chart was tested."}
`}function noticeSection(notice){let way=({text:text2,commands})=>markup`<p>${text2}</p>${commands.length>0&&copyable(commands.join(`
`))}`,topics=notice.topics.map(({title,causes})=>{let parts=causes.map(({reason,items,advice})=>markup`<p>${reason}</p>${list(items)}${advice.map(way)}`);return markup`<h3>${title}</h3>${parts}`}),hasCommands=commandsIn(
notice.topics).length>0;return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton("Copy as Markdown",noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(hasCommands&&"These commands are for your users' own clusters, and act on the current kubeconfig.")}${topics}${aside(notice.closing)}</section>`}import{createHash}from"node:crypto";function page(title,body){let policy=`default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Markup(STYLE)}</style>
${body}
<script type="module">${new Markup(SCRIPT)}</script></html>\n`.source}function stepList(report,trial,steps,findings){let ids=stepIdsOf(trial),items=steps.map((step,index)=>{let done=steps.slice(0,index).flatMap(({setup:setup2})=>setup2),setup=step.setup.filter(command=>!done.
includes(command));return stepItem(report,step,{id:ids.get(step),raised:raisedBy(step,trial,findings),setup})});return items.length>0&&markup`${REPLAYING}<ol>${items}</ol>`}function setting(report,trial){
let{scenario,mode,toMode,manager,policy,cluster,controller}=trial,modeText=name=>`${name} (${valuesIn(report,name)||"no values of its own"})`,place=cluster==="local"?"a local control plane, without po\
ds":cluster==="existing"?"an existing cluster":cluster;return markup`<dl>${term("Scenario",aboutScenario(scenario)??scenario)}${term("Mode",[modeText(mode),toMode&&`, then ${modeText(toMode)}`])}
${term("Manager",[policyIn(report,manager,policy).explanation,controller==="emulated"&&` ${WORDS.emulated}`])}
${term("Ran on",`${place??"no cluster"}${trial.alsoLocal?" and on a local control plane":""}, with Kubernetes ${trial.kubernetesVersion} and Helm ${trial.helmVersion}`)}
${term("Run again",copyable(trial.command))}</dl>`}function trialDetails(report,trial,mark,findings){let key=keyOf(trial),rules=unique(findings.map(({rule})=>rule)).join(", "),hit=findings.flatMap(finding=>hitsOn(
finding,trial)).flatMap(({crd,object,file})=>[crd,object,file]),words=[key,rules,...unique(hit)].filter(Boolean).join(" "),earlier=trial.earlierAttempts.map(({cluster,reason,steps})=>folded(`First tri\
ed on ${cluster}, where ${reason}`,stepList(report,trial,steps,findings)));return markup`<details class="trial ${mark}" id="${key}" data-trial="${trial.id}" data-mark="${mark}" data-words="${words}">
<summary><span class="mark" role="img" aria-label="${MARK_WORDS[mark]}">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
${[trial.reason,...trial.caveats].map(text2=>text2&&markup`<p>${text2}</p>`)}${findings.map(finding=>findingInTrial(finding,trial))}
${setting(report,trial)}${earlier}${stepList(report,trial,trial.steps,findings)}
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> ${report.modes.length>0&&markup`<button type="button" data-back>Back to the grid</button>`}</p></details>\n`}var section=(title,entries)=>entries.length>0&&markup`<h2>${title}</h2>${facts(entries)}`;function modesSection({modes}){let terms=modes.map(mode=>{let values=valuesOf(mode);return term(mode.name,markup`${values?
markup`<code>${values}</code>`:"No values of its own"}: ${describeMode(mode)}`)});return markup`<h2>Modes</h2>${aside(`${WORDS.mode} ${WORDS.keep}`)}<dl>${terms}</dl>`}function caseSection(report,{heading:heading2,
verdict,answer,findings,notes,...shown},file=""){let cards=some=>some.map(finding=>findingCard(finding,report,file)),title=heading2&&markup`<h2 id="${sectionIdOf(heading2)}">${heading2.kind} ${heading2.
name} <span class="mark ${verdict}">${GLYPHS[verdict]} ${answer?.word}</span></h2>${aside(heading2.place)}${facts(shown.facts)}`;return markup`<section>${title}${cards(findings)}${shown.inconclusive.map(
({label,text:text2})=>markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text2}</p></article>`)}
${folded(count(notes.length,"note"),notes.length>0&&markup`${cards(notes)}`)}</section>\n`}function chartSections(report){let changes=report.crdChanges.map(({crd,message,breaking})=>`${crd}: ${message}${breaking?
" This can break existing resources.":""}`),notice=noticeOf(report);return markup`${folded(`${count(changes.length,"CRD change")} since the previous chart`,list(firstOf(changes,2e3)))}
${folded(`${count(report.leftOut.length,"trial")} left out`,list(reasonsOf(report).leftOut.map(({label,text:text2})=>`${label}: ${text2}`)))}
${notice&&noticeSection(notice)}`}var headline=({verdict,summary})=>markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${verdict}">${GLYPHS[verdict]} ${summary}</h1>`;function chartsPage(report){let sections=briefRowsOf(report).map(({chart,mark,result,page:file,report:own})=>{let link2=own&&markup` <a href="${file}">See its ${count(
own.trials.length,"trial")}</a>`,findings=own&&outlineOf(own).cases.map(shown=>caseSection(own,shown,file));return markup`<h2><span class="mark ${mark}">${GLYPHS[mark]}</span> ${chart}</h2><p>${result}${link2}</p>\n${findings}`});
return page("seatrial: charts",markup`${headline(report)}\n${sections}${rulesSection(report.charts.flatMap(entry=>entry.report?.findings??[]))}`)}function toHtml(report){if(isCharts(report))return chartsPage(
report);let outline=outlineOf(report),{title,provenance,cases,background,chart}=outline,[byTrial,markOf]=[findingsByTrial(report),marksOf(report)],trials=cases.flatMap(({names,trials:some})=>some.map(
trial=>trialDetails(names,trial,markOf(trial),byTrial.get(keyOf(trial))??[]))),body=markup`${headline(report)}${answersSection(outline)}
${cases.map(shown=>caseSection(report,shown))}
<p class="quiet">${provenance.join(" ")} ${chart&&trials.length>0&&markup`<a href="#trials">Go to the trials</a>`}</p>
${chart&&chartSections(chart)}${background.map(part=>section(part.title,part.facts))}
${rulesSection(cases.flatMap(({findings})=>findings))}${legsSection(report)}${chart?[modesSection(chart),gridSection(chart,gridOf(chart))]:trials.length>0&&markup`<h2 id="trials">Trials</h2>`}
${trials}`;return page(`seatrial: ${title}`,body)}var secondsOf=trials=>trials.flatMap(({steps})=>steps).reduce((sum,{seconds})=>sum+seconds,0);function testsOf(report,{heading:heading2,verdict,facts:facts2,trials,...shown},gate){let findings=[...shown.
findings,...shown.notes],output=facts2.map(({label,text:text2})=>`${label}: ${text2}`).join(`
`),unanswered2=(reason,skipped=!1)=>reason?{[skipped||gate.allowInconclusive?"skipped":"unknown"]:reason}:{};if(heading2){let open=report.findings.find(finding=>finding.release===heading2.name&&isOpen(
finding)),reason=verdict==="inconclusive"&&(open?.details[0]??null);return[{suite:heading2.kind,name:heading2.name,seconds:secondsOf(trials),findings,output,...unanswered2(reason)}]}let byTrial=findingsByTrial(
{findings}),others=findings.filter(finding=>finding.trials.length===0&&failsGate([finding],gate));return[...trials.map(trial=>({suite:`${trial.mode}/${trial.manager}:${trial.policy}`,name:keyOf(trial),
seconds:secondsOf([trial]),findings:byTrial.get(keyOf(trial))??[],output:describeOutcome(trial.outcome,trial.steps),...unanswered2(trial.reason,trial.verdict==="skipped")})),...others.map(finding=>({suite:"\
chart",name:finding.rule,seconds:0,findings:[finding],output:""}))]}function gateOf({gate}){return{...gate,failOn:gate.failOn==="never"?"error":gate.failOn}}var WHOLE_RUN={suite:"chart",name:"run",seconds:0,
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

</details>`}function docsBlock({rule,ruleUrl}){let rest=ruleUrl?`[${text(rulePlace({rule}))}](<${ruleUrl}>)`:"report.html";return folded2(`Docs: ${rule}`,`${RULE_DOCS[rule]?.opening??""}

There is an example in ${rest}.`)}function findingBlock(finding,report){let[place,operations,example]=[placeOf(finding),operationsOf(finding),exampleOf(finding,report)],details=firstOf(finding.details,
5).map(detail=>`- ${text(detail)}`),facts2=factsOf(finding).filter(fact=>fact.text!==rulePlace(finding)).map(fact=>{let parts=fact.isRemedy?linesOfRemedy(fact.text):[{text:fact.text,paste:fact.code}];
return`- **${fact.label}:** ${parts.map(part=>(part.paste?code:text)(part.text)).join("<br>")}`});return[`#### ${ICONS[finding.severity]} ${finding.rule}${operations&&` on ${text(operations)}`}${place&&
` in ${code(place)}`}`,text(finding.message),details.join(`
`),example&&codeBlock("diff",[`# ${titleOf(example)}`,...firstLines(example.diff,10).map(line=>clip(line,300))]),facts2.join(`
`),finding.severity!=="note"&&docsBlock(finding)].filter(Boolean).join(`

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
verdict]} ${text(describeOutcome(trial.outcome,trial.steps))}`:"not run")]),same=`${count(alike,"trial")} came out the same in ${text(legs.join(", "))}.`;return["### Compatibility",...rows.length>0?[table(
["Trial",...legs.map(text)],rows)]:[],same]}function factList(facts2,budget=BUDGET.small){return within(budget,facts2.map(fact=>`- **${text(fact.label)}:** ${text(fact.text)}`),`
`)}var joined=(budget,blocks)=>within(budget,blocks.filter(block=>!!block),`

`);function caseBlock(report,{heading:heading2,verdict,facts:facts2,findings,inconclusive,...shown},room){let{notes,folded:common}=notesOf(shown.notes,report),blocksOf=(budget,some)=>joined(budget,some.
map(finding=>findingBlock(finding,report)));return joined(room,[heading2?`### ${ICONS[verdict]} ${text(`${heading2.kind} ${heading2.name}`)} in ${code(heading2.place)}`:findings.length>0&&"### Finding\
s",factList(facts2,BUDGET.notes),blocksOf(Math.min(BUDGET.findings,room-LAST_LINES),findings),inconclusive.length>0&&`### Inconclusive

${factList(inconclusive)}`,notes.length>0&&folded2(count(notes.length,"note"),blocksOf(BUDGET.notes,notes)),common&&text(common)])}function planBlocks(report){let{leftOut}=reasonsOf(report),modes=report.
modes.map(mode=>{let values=valuesOf(mode);return`- **${text(mode.name)}**${values&&` (${code(values)})`}: ${text(describeMode(mode))}`});return[report.trials.length>0&&`### Trials

${gridTables(report)}`,within(BUDGET.small,modes,`
`),leftOut.length>0&&folded2(`${count(report.leftOut.length,"trial")} left out`,factList(leftOut))]}function answersBlock({closing,losses,cases}){let lines=losses.map(loss=>`- ${text(loss)}`),rows=cases.
flatMap(({heading:heading2,verdict,answer})=>heading2&&answer?[[text(heading2.name),`${ICONS[verdict]} **${answer.word}**: ${text(answer.why)}.`]]:[]);return joined(BUDGET.all,[closing&&`**${text(closing)}\
**`,within(BUDGET.small,lines,`
`),rows.length>0&&table(["Release","Is the change safe?"],rows)])}function bodyOf(report,room){let outline=outlineOf(report),{provenance,cases,background,chart}=outline,notice=chart&&noticeOf(chart),forCases=Math.
min(room,BUDGET.all-2*BUDGET.notice);return[answersBlock(outline),joined(forCases,cases.map(shown=>caseBlock(report,shown,room-LAST_LINES))),notice&&`### ${NOTICE_TITLE}

${noticeMarkdown(notice,BUDGET.notice)}`,...background.map(({title,facts:facts2})=>`### ${title}

${factList(facts2,BUDGET.table)}`),...legsTable(report),...chart?planBlocks(chart):[],text(provenance.join(" "))]}function chartBlocks(report){let lines=briefRowsOf(report).map(({chart,mark,result})=>[
`${ICONS[mark]} ${text(chart)}`,text(result)]),overview=lines.length>0?table(["Chart","Result"],lines,BUDGET.findings):"",rows=rowsOf(report).filter(row=>row.report),left=BUDGET.all-BUDGET.small-overview.
length,sections=rows.map(({chart,mark,report:own},index)=>{let sharers=rows.slice(index).filter(row=>row.mark==="pass"==(mark==="pass")).length,room=left/sharers-2*LAST_LINES;if(!own||room<2*LAST_LINES)
return!1;let body=joined(room,bodyOf(own,room-LAST_LINES)),section2=`## ${ICONS[mark]} ${text(chart)}

${mark==="pass"?folded2("Its report",body):body}`;return left-=section2.length,section2});return[overview,...sections]}function toMarkdown(report){let body=isCharts(report)?chartBlocks(report):bodyOf(
report,BUDGET.all);return`${joined(BUDGET.all,[`${ICONS[report.verdict]} **${text(report.summary)}**`,...body])}
`}var JSON_FILE="report.json",NOTES_FILE="upgrade-notes.md",FORMATS={[JSON_FILE]:report=>`${JSON.stringify(report,null,1)}
`,"report.md":toMarkdown,"report.html":toHtml,"junit.xml":toJunit};async function forgetReport(dir){let pages=(await readdir(dir).catch(()=>[])).filter(isChartPage);await Promise.allSettled([...Object.
keys(FORMATS),NOTES_FILE,...pages].map(name=>rm(join(dir,name))))}async function assertWritable(dir){try{await mkdir(dir,{recursive:!0}),await access(dir,constants.W_OK)}catch(error){throw new BadInput(
`report-dir: cannot write to ${dir}: ${messageOf(error)}`)}}async function writeReport(dir,report){await mkdir(dir,{recursive:!0});let files=Object.entries(FORMATS);isCharts(report)||!isCheck(report)?
files.push([NOTES_FILE,()=>toUpgradeNotes(report)]):await rm(join(dir,NOTES_FILE),{force:!0});for(let{page:page2,report:own}of isCharts(report)?rowsOf(report):[])own&&files.push([page2,()=>toHtml(own)]);
for(let[name,format]of files){let partial=join(dir,`.${name}.${process.pid}`);try{await writeFile(partial,format(report)),await rename(partial,join(dir,name))}catch(error){throw await rm(partial,{force:!0}),
new CouldNotTell(`could not write ${join(dir,name)}: ${messageOf(error)}`)}}}function troubleIn(report){return report.findings.filter(({severity})=>severity!=="note").flatMap(hitsIn)}var hasAnswer=({reason})=>!reason,kindOf=trial=>canonical([trial?.manager,trial?.policy,trial?.
scenario]),harmOf2=({rule,severity,crd,object,path})=>[rule,severity,crd,object,path];function marksOf2(report){let trials=new Map(report.trials.map(trial=>[trial.id,trial]));return hit=>[canonical([harmOf2(
hit),kindOf(trials.get(hit.trial??""))]),canonical([harmOf2(hit),hit.cause,hit.operation])]}function breakingChanges({crdChanges}){let warning={rule:"breaking-change",severity:"warning",cause:"",explanation:"",
remedy:""};return crdChanges.flatMap(({breaking,crd,path})=>breaking?[{...warning,crd,path:path??void 0}]:[])}function withLesser(hit){let warning={...hit,severity:"warning"};return[hit,warning,...hit.
rule==="crd-deleted"?[{...warning,rule:"conversion-orphaned"}]:[]]}function brought(before,after){let known=new Set(before.flatMap(report=>[...troubleIn(report),...breakingChanges(report)].flatMap(withLesser).
flatMap(marksOf2(report)))),marks=marksOf2(after);return troubleIn(after).filter(hit=>!marks(hit).some(mark=>known.has(mark)))}function cured(hits,before,after){let[marksBefore,marksAfter]=[marksOf2(before),
marksOf2(after)],still=new Set(troubleIn(after).flatMap(marksAfter)),trials=new Map(before.trials.map(trial=>[trial.id,trial])),isAnswered=id=>{let alike=after.trials.filter(trial=>kindOf(trial)===kindOf(
trials.get(id))),counterparts=alike.filter(trial=>trial.id===id||!trials.has(trial.id)&&trial.verdict!=="skipped");return alike.some(hasAnswer)&&counterparts.every(hasAnswer)};return hits.filter(hit=>(!hit.
trial||isAnswered(hit.trial))&&!marksBefore(hit).some(mark=>still.has(mark)))}function unanswered(before,after){let earlier=before.flatMap(({trials})=>trials),isLost=trial=>{let same=earlier.filter(({
id})=>id===trial.id);return same.length>0?same.some(hasAnswer):trial.verdict!=="skipped"&&earlier.filter(old=>kindOf(old)===kindOf(trial)).every(hasAnswer)};return uniqueBy(after.trials.filter(trial=>!hasAnswer(
trial)&&isLost(trial)),kindOf)}import{rename as rename2,rm as rm2,writeFile as writeFile2}from"node:fs/promises";import{join as join2}from"node:path";var PATCH_FILE="fix.patch";async function forgetFix(dir){await Promise.allSettled([forgetReport(dir),rm2(join2(dir,PATCH_FILE))])}async function savePatch(dir,patch){let[path,partial]=[join2(dir,PATCH_FILE),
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
underTest,PREVIOUS,mode),variantOf(underTest,CURRENT,mode)),keys=pair.was.reads.keys(),suspects=keys.filter(path=>isSuspect(pair,path)&&!(underTest.absentCrds&&isNamedToInstallCrds(path))),groups=[...groupBy(
suspects,path=>keyOf2(topmostGone(pair,path)))],isNamed=paths=>Number(paths.some(path=>pair.was.reads.names(path))),ignored=[],waiting=groups.sort(([,a],[,b])=>isNamed(b)-isNamed(a));for(;waiting.length>
0&&!pair.budget.isSpent();){let found=await mapLimited(waiting.splice(0,AT_ONCE),([top,paths])=>followAll(pair,pathOf(top),paths));ignored.push(...found.flat())}let notFollowed=waiting.flatMap(([,paths])=>paths).
length;return{followed:keys.length-notFollowed,notFollowed,ignored:withStrays(pair,ignored)}}function waysIn(underTest,{steps}){return steps.slice(0,1).map(step=>{let{objects,companion,mode}=variantFor(underTest,step),{crds,job,cleans}=layoutOf([...objects,...companion?.crds??[]]);return[unique(
[...crds.values()].map(({way})=>way)).sort(),job,cleans,!!companion,mode.optional]})}function driftsBesideOptionalJob(underTest,{scenario,mode,steps}){return scenariosCalled("drift").includes(scenario)&&
mode!==underTest.modes[0].name&&steps.some(step=>variantFor(underTest,step).crdJobs.length>0)}function oncePerLayout(underTest,{filters,expect},planned){if(filters.modes.length+filters.scenarios.length+
filters.trials.length>0)return{trials:planned,leftOut:[]};let firsts=new Map,leftOut=[];return{trials:planned.filter(trial=>{let{id,policy,scenario}=trial;if(!SCENARIOS.some(({name,oncePerLayout:once})=>once&&
name===scenario))return!0;let first=memo(firsts,canonical([policy.manager,policy.name,scenario,waysIn(underTest,trial)]),()=>trial),reason=driftsBesideOptionalJob(underTest,trial)?"the Job that this m\
ode turns on needs pods, which are slow. Name the mode or the scenario to run it":first!==trial&&`mode ${first.mode} ships CRDs in the same way, and so shows what the manager does`;return!reason||expect.
some(entry=>covers(entry,identify(trial)))?!0:(leftOut.push({id,reason}),!1)}),leftOut}}function inputOf(underTest,mode,policy,policies,adopters){let[first]=underTest.modes,others=underTest.modes.slice(1).filter(({upgradeOnly})=>!upgradeOnly);return{policy,adopters,variant:variantOf(underTest,
CURRENT,mode.name,policy.valueSet),hasPrevious:underTest.versions.length>1,past:{named:underTest.past.named,releases:(underTest.past.tried[mode.name]??[]).map(age=>({age,variant:variantOf(underTest,age,
mode.name,policy.valueSet)}))},firstToUpdateCrdsDir:policy===policies.find(({traits})=>traits.updatesCrdsDir),otherModes:policy.traits.defaultValuesOnly?[]:(mode===first?others:[first]).map(({name})=>name),
step:(op,operation,changes)=>({policy,op,operation,age:CURRENT,mode:mode.name,slot:"first",rival:!1,traits:{},flags:[],...changes})}}function runsIn({upgradeOnly,valuesFile},scenario){return upgradeOnly===
"brought"||upgradeOnly==="ci"?scenario===upgrade||scenario===install&&valuesFile!==void 0&&!valuesFile.old:!upgradeOnly||scenario.isUpgrade===!0}function whyUnreachable(underTest,mode,policy,{cluster}){
if(underTest.variants[variantKey(PREVIOUS,mode.name,policy.valueSet)]?.hasNoUsers)return"the previous chart does not have this choice of storage, so nobody upgrades from it";if(policy.traits.defaultValuesOnly&&
mode!==underTest.modes[0])return`${policy.traits.title} takes no values, so it knows only the default mode`;let hasPods=cluster==="kind"||cluster==="existing"||cluster==="auto"&&isRealController(policy);
return mode.brings!==void 0&&hasPods&&"its pods would wait for a user's own claims or Secrets, so it runs only on a local control plane"}function layOut(underTest,settings,modes,policies,scenariosOf,{
onlyWorthwhile=!1,withEveryFile=!0}={}){let adopters=MANAGERS.flatMap(({name})=>policiesOf(settings,name).slice(0,1)).filter(({traits})=>traits.adopts),trials=[],leftOut=[];for(let mode of modes)for(let policy of policies){
if(mode.valuesFile&&policy.traits.controller&&!withEveryFile)continue;let unreachable=whyUnreachable(underTest,mode,policy,settings);for(let scenario of scenariosOf(policy).filter(entry=>runsIn(mode,entry))){
let id=`${mode.name}/${policy.manager}:${policy.name}/${scenario.name}`,input=unreachable||inputOf(underTest,mode,policy,policies,adopters);if(onlyWorthwhile&&scenario.isWorthwhile&&(typeof input=="st\
ring"||!scenario.isWorthwhile(input)))continue;let cases=typeof input=="string"?input:scenario.cases(input);typeof cases=="string"&&leftOut.push({id,reason:cases});for(let{steps,toMode=null,toPolicy=null,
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
followedValues=await followChartValues(tools,renderer,underTest).catch(secrets.rethrow),secrets.spareKeys((underTest.followedValues?.ignored??[]).flatMap(({key,successor})=>[key,successor?.key??key]))}
function planTrials({underTest},settings){settings.expect.length>0&&assertCheckable(settings.expect,everyTrial(underTest,settings).map(identify),underTest,settings.configFile);let plan=makePlan(underTest,
settings),{shard}=settings;return{plan,trials:shard?shardsOf(plan.trials,shard.count)[shard.index-1]??[]:plan.trials}}import{readFile,realpath}from"node:fs/promises";import{join as join3,relative}from"node:path";function keyIn(line){let[,indent="",key]=/^([\s-]*)["']?([\w./-]+)["']?:(?:\s|$)/.exec(line)??[];return key===void 0?void 0:{key,depth:indent.length}}function childrenOf(lines,start,depth){let below=[];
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
/^(?=---)/m).map(cutIn).join("");cut!==text2&&await writeFile3(join4(dir,file),cut)})}function isAlike(one,other){return canonical(one.metadata)===canonical(other?.metadata)&&specDigest(one.spec)===(other&&
specDigest(other.spec))}function namesCut(pairs,isOld){let listed=({objects})=>canonical(objects.map(({object})=>refOf(object)));if(pairs.some(([real,light])=>listed(real)!==listed(light)))return;let crds=pairs.
flatMap(([real,light])=>real.crds.map(({object},index)=>({was:object,is:light.crds[index]?.object}))),cut=new Set(crds.flatMap(({was,is})=>isAlike(was,is)?[]:was.metadata.name));return crds.every(({was,
is})=>!cut.has(was.metadata.name)||isAlike(lightened(was,isOld(was)),is))&&cut.size>0?cut:void 0}function schemasDiffer(variants){return[...groupBy(unique(variants.flatMap(broughtCrds)),({metadata})=>metadata.
name).values()].some(same=>unique(same.map(schemasOf)).length>1)}async function cutUpTo(oldest,workspace,renderer,underTest){let own=Object.entries(underTest.variants).filter(([,{age}])=>age<=oldest),
at=age=>own.map(([,one])=>one).filter(one=>one.age===age);if(own.some(([,{companion}])=>companion)||[CURRENT,PREVIOUS].map(at).some(schemasDiffer))return;let today=new Map(at(CURRENT).flatMap(broughtCrds).
map(crd=>[crd.metadata.name,schemasOf(crd)])),isOld=crd=>today.get(crd.metadata.name)!==schemasOf(crd),rendered=renderedObjects(underTest),used=allCrds(underTest).filter(({spec})=>rendered.some(one=>defines(
spec,one))),dirs=await mapLimited(underTest.versions.slice(0,oldest+1),async chart=>{let dir=await workspace.folder("light");return await cp(chart.dir,dir,{recursive:!0}),await cutSchemas(dir,used,at(
underTest.versions.indexOf(chart)).flatMap(broughtCrds).filter(isOld)),dir}),render2=async real=>{let chart={...real.chart,dir:dirs[real.age]??real.chart.dir},given={args:real.valueArgs,merged:real.values},
{objects:all}=await renderer.render(chart,given),objects=all.filter(({placement})=>placement!=="crds"||!real.mode.skipCrds),stamp=digestOf([real.stamp,"light"]);return[real,{...real,chart,objects,crds:crdsIn(
objects),stamp}]},pairs=await mapLimited(own,([,real])=>render2(real)).catch(orNothing),cut=pairs&&namesCut(pairs,isOld);if(!pairs||!cut)return;let variants=pairs.map(([,light])=>({...light,externalCrds:light.
externalCrds.map(crd=>cut.has(crd.metadata.name)?lightened(crd,isOld(crd)):crd)}));return Object.fromEntries(variants.map((variant,index)=>[own[index]?.[0],variant]))}async function lightVariants(workspace,renderer,underTest){
let isLarge=({age,crds})=>age===CURRENT&&JSON.stringify(crds).length>=WORTH_IT_BYTES;return Object.values(underTest.variants).some(isLarge)?(underTest.versions.length>1?await cutUpTo(PREVIOUS,workspace,
renderer,underTest):void 0)??cutUpTo(CURRENT,workspace,renderer,underTest):void 0}var HEADLINE=2;function fearsOf(underTest,{steps}){let[first,last]=steps;if(!first||!last||steps.length>2||last.traits.unusual)return[];if(last.op!=="upgrade"&&last.op!=="uninstall")return[];let was=layoutOf(
variantFor(underTest,first).objects),now=layoutOf(last.op==="upgrade"?variantFor(underTest,last).objects:[]),sameMode=first.mode===last.mode&&last.op==="upgrade",fears=[...was.crds].map(([name,{way,spec}])=>{
let next=now.crds.get(name);return next?.way.startsWith("templates")?sameMode&&(way.startsWith("templates")?next?.spec!==spec&&"schema":"unowned"):way==="templates-no-keep"&&"deleted"}),dropsData=sameMode&&
was.storage.some(claim=>!now.storage.includes(claim));return unique([...fears,dropsData&&"data"]).flatMap(fear=>fear?`${last.op} ${sameMode} ${fear}`:[])}function urgencyOf(underTest,trials){let urgency=new Map,
covered=new Set;for(let trial of trials.filter(({policy})=>policy.manager===trials[0]?.policy.manager)){let[first,last,later]=trial.steps,reasons=[...last&&!later&&(last.op==="uninstall"||last.traits.
path&&!first?.traits.past)?[last.op]:[],...fearsOf(underTest,trial)].filter(why=>!covered.has(why));reasons.length>0&&urgency.set(trial,reasons[0]===last?.op?HEADLINE:1);for(let why of reasons)covered.
add(why)}return urgency}function canStartEarly({filters,shard,expect,samples,cluster}){return(cluster==="auto"||cluster==="kind")&&!shard&&[expect,samples,...Object.values(filters)].every(list2=>list2.length===0)}function announce(host,{
versions:[chart,previous]},trials){let[heading2,modes]=[headingOf(chart,previous),listOf(unique(trials.map(({mode})=>mode)))];host.onPlan?host.onPlan(heading2):host.log.info(`${heading2}: ${count(trials.
length,"trial")}${modes&&` in ${modes}`}`)}function watcher(context,total,host,failFast){let{underTest,settings}=context,done=0;return entry=>{if(context.workspace.signal.aborted||!host.onTrial&&!settings.
failFast)return;let{verdict,findings}=judgeTrial(underTest,entry,settings);host.onTrial?.({id:entry.trial.id,verdict,done:++done,total}),settings.failFast&&failsGate(findings,settings)&&failFast()}}async function openSession(host){
let failed=new AbortController,workspace=await Workspace.open({...host,signal:AbortSignal.any([host.signal,failed.signal])});return{workspace,programs:new Programs(workspace),stop:why=>failed.abort(new Error(
why))}}async function recordIn(session,given,host,turns){let{workspace,programs}=session,settings=await withClusterVersion(workspace,given),{fromHelmVersion}=settings,clusters=await turns?.clustersFor(
settings)??new Clusters(workspace,programs,settings);await clusters.assertKindInput();let loaded=await loadChart(workspace,programs,settings,()=>canStartEarly(settings)&&clusters.startEarly()),{underTest,
tools,secrets}=loaded,{plan,trials}=planTrials(loaded,settings);if(plan.trials.length===0&&!underTest.noPrevious)throw new BadInput(`no trial is left to run: ${listOf(unique(plan.leftOut.map(({reason})=>reason)))}`);
fromHelmVersion&&await programs.get("helm",fromHelmVersion),await followValues(loaded),!settings.isolate&&/^(auto|local)$/.test(settings.cluster)&&withRealSchemas(underTest,trials).length<trials.length&&
(underTest.light=await lightVariants(workspace,loaded.renderer,underTest).catch(secrets.rethrow)),announce(host,underTest,trials);let{manifests}=tools,context=contextOf({workspace,programs,settings,underTest,
manifests},urgencyOf(underTest,trials)),failFast=()=>session.stop("fail-fast stopped the run before this trial had ended"),{records,remarks,ended}=await record(context,clusters,trials,watcher(context,
trials.length,host,failFast)).catch(secrets.rethrow),stopped=host.signal.aborted?messageOf(host.signal.reason):void 0,sharded=settings.shard!==void 0,scope={whole:plan.whole&&!sharded,sharded,stopped},
facts2={settings,plan:{...plan,ids:plan.trials.map(({id})=>id)},remarks,helmVersion:tools.helm.version,rerun:rerunOf("run",[settings.chart],settings)};return{recording:{underTest,trials:records},scope,
facts:facts2,leftOut:plan.leftOut,secrets,ended}}async function recordChart(given,host,use){var _stack=[];try{let session=host.kept?.session??await openSession(host);let _workspace=__using(_stack,host.
kept?void 0:session.workspace,!0);let{ended,...recorded}=await recordIn(session,given,host,host.kept?.turns);return await use(recorded).catch(recorded.secrets.rethrow).finally(()=>ended)}catch(_){var _error=_,
_hasError=!0}finally{var _promise=__callDispose(_stack,_error,_hasError);_promise&&await _promise}}async function reportOn({recording,scope,facts:facts2,leftOut,secrets},settings){let judgement=judge(
{cases:[recording],...scope},settings),findings=await withLines(recording.underTest.versions[0],judgement.findings);return secrets.mask(buildReport(facts2,{...judgement,findings},recording.underTest,leftOut))}
function runChart(settings,host){return recordChart(settings,host,async recorded=>{let report=await reportOn(recorded,settings);return await host.onReport?.(report,recorded.recording.underTest.versions[0].
origin),report})}var Alike=class _Alike extends Spares{constructor(key=""){super();this.key=key}key;started=[];borrow(heapMiB,start){return super.borrow(heapMiB,async heap=>{let cluster=await start(heap);return this.started.
push(cluster),cluster})}async orOthers(how){return canonical(how)===this.key?this:(await Promise.allSettled(this.started.map(cluster=>cluster.stop())),new _Alike(canonical(how)))}},BorrowedClusters=class extends Clusters{kind;startEarly(){}startKind(){
return this.kind?this.kind.borrow(0,()=>super.startKind()):super.startKind()}},Turns=class{constructor(workspace,programs){this.workspace=workspace;this.programs=programs}workspace;programs;local=new Alike;kind=new Alike;async clustersFor(settings){
let{kubernetesVersion,nodeImage,kindConfig,images,isolate,controller}=settings;this.local=await this.local.orOthers([kubernetesVersion]),this.kind=await this.kind.orOthers([kubernetesVersion,nodeImage,
kindConfig,images,controller]);let clusters=new BorrowedClusters(this.workspace,this.programs,settings,this.local);return!isolate&&controller!=="real"&&(clusters.kind=this.kind),clusters}};export{titleOf,exampleOf,MARKS,GLYPHS,MARK_WORDS,gridOf,compareLegs,tried,unfinished,passedOver,worstVerdict,worstStatus,buildChartsReport,rowsOf,briefRowsOf,outlineOf,codeBlock,toMarkdown,JSON_FILE,NOTES_FILE,
forgetReport,assertWritable,writeReport,troubleIn,hasAnswer,brought,cured,unanswered,PATCH_FILE,forgetFix,savePatch,withoutHistory,loadChart,followValues,planTrials,withLines,fileFrom,openSession,recordIn,
reportOn,runChart,Turns};
