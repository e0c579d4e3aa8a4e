import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{COMMANDS,interruption,logProgress}from"./chunks/chunk-NSRCN6Z3.js";import{WORK_DIR_STATE,endGroup,error,getInput,getMultilineInput,info,notice,saveState,setOutput,startGroup,summary,warning}from"./chunks/chunk-JUBNZXFQ.js";
import"./chunks/chunk-2JLOJDFP.js";import{expand,explainError,isPattern}from"./chunks/chunk-IDRPQHDK.js";import{fileFrom,toMarkdown}from"./chunks/chunk-QDCDPNRM.js";import"./chunks/chunk-5SITZ5J4.js";import{
OPTIONS,camelCase}from"./chunks/chunk-YCE5WSEA.js";import{clip,defused,digestOf,firstOf,forLog,isCharts,printable,rulePlace,tally,withRuleUrls,withoutCredentials}from"./chunks/chunk-6UVFVGTC.js";import{
canonical,leaves}from"./chunks/chunk-AFDRHP5S.js";import"./chunks/chunk-ENZJZALV.js";import{BadInput,messageOf}from"./chunks/chunk-NJRVEWBC.js";import"./chunks/chunk-F6OIRZRW.js";import"./chunks/chunk-XY6U7D3R.js";var MOST_CHARACTERS=65536,CUT="The rest does not fit in a comment. The job summary has it.",NO_REPORT="\u2753 **seatrial stopped before it could judge the chart.** The job's log says why.",UNFINISHED="\
Its run did not finish. The job's log says why.";function cutToFit(markdown,room){if(markdown.length<=room)return markdown;let[length,folds,fence]=[0,0,""],best={length:0,ending:CUT};for(let line of markdown.
split(`
`)){length+=line.length+1;let ticks=/^\s*`{3,}(?=[^`]*$)/.exec(line)?.[0]??"";fence?fence=ticks.length>=fence.length?"":fence:ticks?fence=ticks:folds+=Number(line.startsWith("<details"))-Number(line.startsWith(
"</details>"));let ending=`${fence&&`${fence}
`}
${`</details>

`.repeat(Math.max(0,folds))}${CUT}`;length+ending.length<=room&&(best={length,ending})}return markdown.slice(0,best.length)+best.ending}function withoutShell(report){let findings=report.findings.map(own=>/--(prepare|(before|after)-upgrade)/.
test(own.command??"")?{...own,command:null}:own);return{...report,findings}}function withoutErrors(report){let charts=report.charts.map(entry=>({...entry,reason:entry.status==="unfinished"?UNFINISHED:
entry.reason,report:entry.report&&withoutShell(entry.report)}));return{...report,charts}}function markdownFor(report){return report?toMarkdown(isCharts(report)?withoutErrors(report):withoutShell(report)).
trimEnd():NO_REPORT}function commentBody({marker,job,commit,runUrl},markdown){let name=clip(printable(job),200).replace(/[`\s]+/g," "),footer=`

<sub>[seatrial](${runUrl}), in the job \` ${name} \`${commit?`, on ${commit}`:""}</sub>`,header=`${marker}

`;return header+cutToFit(markdown,MOST_CHARACTERS-header.length-footer.length)+footer}var LEG_INPUTS=["helm-version","from-helm-version","kubernetes-version","node-image","cluster","controller","shard"];function withoutVersion(source){return source.startsWith("git:")?source.replace(/^git:[^:]*/,
"git"):withoutCredentials(source).replace(/-v?\d+\.\d+[^/]*\.tgz$|[@:][^/]*$|\/+$/,"")}function parsed(key){try{return JSON.parse(key||"null")}catch{return key}}function markerFor(key){let{GITHUB_WORKFLOW_REF="",
GITHUB_JOB,GITHUB_ACTION}=process.env,step=[GITHUB_WORKFLOW_REF.replace(/@.*/,""),GITHUB_JOB,GITHUB_ACTION],inputs=[withoutVersion(getInput("chart")||getInput("path")),...LEG_INPUTS.map(name=>getInput(
name))];return`<!-- seatrial ${digestOf([step,inputs,parsed(key)]).slice(0,16)} -->`}function jobName(key){let values=leaves([parsed(key)??[]].flat()).flatMap(([,value])=>typeof value=="string"?value:
canonical(value));return`${process.env.GITHUB_JOB??""}${values.length>0?` (${values.join(", ")})`:""}`}var TITLE={title:"seatrial"},skip=why=>notice(forLog(`No comment was posted: ${why}`),TITLE);async function post({token,key},markdown,signal2){let{NotAllowed,pullRequest,putComment}=await import("./chunks/github-RTITHZA3.js"),
{GITHUB_EVENT_NAME,GITHUB_SERVER_URL,GITHUB_REPOSITORY,GITHUB_RUN_ID}=process.env,pull=await pullRequest(token,signal2);if(!pull)return skip(`this ${GITHUB_EVENT_NAME} event has no pull request.`);if(!token)
return skip("github-token is empty.");let marker=markerFor(key),runUrl=`${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`,body=commentBody({marker,job:jobName(key),commit:pull.head,
runUrl},markdown);try{info(forLog(`Commented on the pull request: ${await putComment(token,pull,{marker,body},signal2)}`))}catch(error2){if(!(error2 instanceof NotAllowed))throw error2;skip(`the token\
 cannot write to the pull request. Give the job the permission "pull-requests: write"; a fork's token never has it. GitHub said: ${clip(error2.message,200)}`)}}async function comment(inputs,result2,signal2){
if(result2&&!result2.report&&!result2.summary)return skip("this command gives no report. Set comment on run, fix, check or merge.");await post(inputs,result2?.summary??markdownFor(result2?.report),signal2).
catch(error2=>warning(forLog(`Could not comment on the pull request: ${clip(messageOf(error2),300)}`),TITLE))}var OPERANDS={merge:"reports",check:"path"};function operandsIn(line,command){let isKept=["run","plan"].includes(command)&&!line.endsWith(".tgz"),paths=isPattern(line)&&!isKept?expand(line):[];return paths.
length>0?paths:[line]}function readInputs(){let name=getInput("command")||"run",command=COMMANDS.find(entry=>entry.name===name.toLowerCase());if(!command)throw new BadInput(`command: expected one of ${COMMANDS.
map(entry=>entry.name).join(", ")}; found "${name}"`);let lines=input=>getMultilineInput(input).filter(Boolean),given=OPTIONS.map(({name:input,repeatable})=>[camelCase(input),repeatable?lines(input):getInput(
input)]);return{command,operands:lines(OPERANDS[command.name]??"chart").flatMap(line=>operandsIn(line,command.name)),given:Object.fromEntries(given)}}function readCommentInputs(){let[wanted2,token]=[getInput(
"comment"),getInput("github-token")];if(delete process.env["INPUT_GITHUB-TOKEN"],!/^(true|false|)$/i.test(wanted2))throw new BadInput(`comment: expected true or false; found "${wanted2}"`);return wanted2.
toLowerCase()==="true"?{token,key:getInput("comment-key")}:void 0}import{resolve}from"node:path";var ANNOTATIONS_OF_A_KIND=9,say=line=>info(defused(line));async function annotate(finding,chartFolder){let root=process.env.GITHUB_WORKSPACE||".",file=chartFolder&&finding.file?await fileFrom(root,chartFolder,
finding.file):void 0,fallback=chartFolder&&await fileFrom(root,chartFolder,"Chart.yaml"),place=file?{file,startLine:finding.line??1}:fallback?{file:fallback,startLine:1}:{},docs=`Docs: ${finding.ruleUrl??
rulePlace(finding)}`,message=forLog([finding.message,...firstOf(finding.details,3),finding.remedy,docs].join(`
`));(finding.severity==="error"?error:warning)(message,{title:`seatrial: ${finding.rule}`,...place})}function setOutputs({exitStatus,report,findings=[],reportDir,matrix,verdict}){let outputs={gate:exitStatus===
0?"passed":"failed",verdict:report?.verdict??verdict??(exitStatus>1?"inconclusive":void 0),errors:tally(findings,"error"),warnings:tally(findings,"warning"),"report-dir":reportDir&&resolve(reportDir),
matrix:matrix&&JSON.stringify(matrix),count:matrix?.include.length};for(let[name,value]of Object.entries(outputs))value!==void 0&&setOutput(name,value);process.exitCode=exitStatus}async function present(result2){
let{text,report,findings=[],folderOf,exitStatus}=result2;setOutputs(result2);let summary2=report?toMarkdown(report):result2.summary;summary2&&process.env.GITHUB_STEP_SUMMARY&&await summary.addRaw(summary2).
write();let headline=exitStatus===0?void 0:report?.summary,folded=!!headline||findings.some(({severity})=>severity!=="note");folded&&startGroup("Annotations");for(let severity of["error","warning"]){let shown=findings.
filter(entry=>entry.severity===severity).slice(0,ANNOTATIONS_OF_A_KIND);for(let finding of shown)await annotate(withRuleUrls([finding])[0]??finding,folderOf?.(finding))}headline&&error(forLog(headline),
{title:"seatrial"}),folded&&endGroup(),say(text)}var signal=interruption(),progress=logProgress(text=>process.stdout.write(text),!0);process.exitCode=3;var wanted,result;try{wanted=readCommentInputs();let{command,operands,given}=readInputs();await command.
perform(operands,given,{signal,present(own){return result=own,present(own)},progress,log:{info:line=>progress.say(line),warn:line=>warning(forLog(line))},screen:{width:110,colour:!1},onWorkspace:dir=>saveState(
WORK_DIR_STATE,dir)})}catch(error2){let{exitStatus,message}=explainError(error2,signal);error(forLog(message),{title:"seatrial"}),setOutputs({exitStatus}),result=void 0}wanted&&!signal.aborted&&await comment(
wanted,result,signal);
