import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{Turns,brought,cured,hasAnswer,loadChart,openSession,runChart,savePatch,troubleIn,unanswered,withoutHistory,writeReport}from"./chunk-QDCDPNRM.js";import{ACTION,CLAIM,CRD,CURRENT,Git,KEEP,Programs,
Renderer,chartDir,execa,filesIn,hitsIn,inShort,isCrd,isKept,isKeptOnUninstall,isPlaceholder,listOf,orNothing,packageChart,parseSource,podTemplateOf,readDependencies,releaseOf,require_dist,subchartsOf,
toFindings}from"./chunk-6UVFVGTC.js";import{byText,canonical,fieldPath,groupBy,isRecord,isWithin,leaves,memo,nest,textAt,unique,uniqueBy,valueAt}from"./chunk-AFDRHP5S.js";import{WORKSPACE_PREFIX,
Workspace}from"./chunk-ENZJZALV.js";import{BadInput,CouldNotTell,messageOf}from"./chunk-NJRVEWBC.js";import{dump}from"./chunk-F6OIRZRW.js";import{__callDispose,__toESM,__using}from"./chunk-XY6U7D3R.js";import{realpath}from"node:fs/promises";import{dirname as dirname5,relative as relative4}from"node:path";import{isUtf8}from"node:buffer";import{existsSync,readFileSync}from"node:fs";import{relative}from"node:path";var Diff=class{diff(oldStr,newStr,options={}){let callback;typeof options=="function"?(callback=options,options={}):"callback"in options&&(callback=options.callback);let oldString=this.castInput(oldStr,
options),newString=this.castInput(newStr,options),oldTokens=this.removeEmpty(this.tokenize(oldString,options)),newTokens=this.removeEmpty(this.tokenize(newString,options));return this.diffWithOptionsObj(
oldTokens,newTokens,options,callback)}diffWithOptionsObj(oldTokens,newTokens,options,callback){var _a;let done=value=>{if(value=this.postProcess(value,options),callback){setTimeout(function(){callback(
value)},0);return}else return value},newLen=newTokens.length,oldLen=oldTokens.length,editLength=1,maxEditLength=newLen+oldLen;options.maxEditLength!=null&&(maxEditLength=Math.min(maxEditLength,options.
maxEditLength));let maxExecutionTime=(_a=options.timeout)!==null&&_a!==void 0?_a:1/0,abortAfterTimestamp=Date.now()+maxExecutionTime,bestPath=[{oldPos:-1,lastComponent:void 0}],newPos=this.extractCommon(
bestPath[0],newTokens,oldTokens,0,options);if(bestPath[0].oldPos+1>=oldLen&&newPos+1>=newLen)return done(this.buildValues(bestPath[0].lastComponent,newTokens,oldTokens));let minDiagonalToConsider=-1/0,
maxDiagonalToConsider=1/0,execEditLength=()=>{for(let diagonalPath=Math.max(minDiagonalToConsider,-editLength);diagonalPath<=Math.min(maxDiagonalToConsider,editLength);diagonalPath+=2){let basePath,removePath=bestPath[diagonalPath-
1],addPath=bestPath[diagonalPath+1];removePath&&(bestPath[diagonalPath-1]=void 0);let canAdd=!1;if(addPath){let addPathNewPos=addPath.oldPos-diagonalPath;canAdd=addPath&&0<=addPathNewPos&&addPathNewPos<
newLen}let canRemove=removePath&&removePath.oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[diagonalPath]=void 0;continue}if(!canRemove||canAdd&&removePath.oldPos<addPath.oldPos?basePath=this.addToPath(
addPath,!0,!1,0,options):basePath=this.addToPath(removePath,!1,!0,1,options),newPos=this.extractCommon(basePath,newTokens,oldTokens,diagonalPath,options),basePath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(
this.buildValues(basePath.lastComponent,newTokens,oldTokens))||!0;bestPath[diagonalPath]=basePath,basePath.oldPos+1>=oldLen&&(maxDiagonalToConsider=Math.min(maxDiagonalToConsider,diagonalPath-1)),newPos+
1>=newLen&&(minDiagonalToConsider=Math.max(minDiagonalToConsider,diagonalPath+1))}editLength++};if(callback)(function exec(){setTimeout(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp)
return callback(void 0);execEditLength()||exec()},0)})();else for(;editLength<=maxEditLength&&Date.now()<=abortAfterTimestamp;){let ret=execEditLength();if(ret)return ret}}addToPath(path,added,removed,oldPosInc,options){
let last=path.lastComponent;return last&&!options.oneChangePerToken&&last.added===added&&last.removed===removed?{oldPos:path.oldPos+oldPosInc,lastComponent:{count:last.count+1,added,removed,previousComponent:last.
previousComponent}}:{oldPos:path.oldPos+oldPosInc,lastComponent:{count:1,added,removed,previousComponent:last}}}extractCommon(basePath,newTokens,oldTokens,diagonalPath,options){let newLen=newTokens.length,
oldLen=oldTokens.length,oldPos=basePath.oldPos,newPos=oldPos-diagonalPath,commonCount=0;for(;newPos+1<newLen&&oldPos+1<oldLen&&this.equals(oldTokens[oldPos+1],newTokens[newPos+1],options);)newPos++,oldPos++,
commonCount++,options.oneChangePerToken&&(basePath.lastComponent={count:1,previousComponent:basePath.lastComponent,added:!1,removed:!1});return commonCount&&!options.oneChangePerToken&&(basePath.lastComponent=
{count:commonCount,previousComponent:basePath.lastComponent,added:!1,removed:!1}),basePath.oldPos=oldPos,newPos}equals(left,right,options){return options.comparator?options.comparator(left,right):left===
right||!!options.ignoreCase&&left.toLowerCase()===right.toLowerCase()}removeEmpty(array){let ret=[];for(let i=0;i<array.length;i++)array[i]&&ret.push(array[i]);return ret}castInput(value,options){return value}tokenize(value,options){
return Array.from(value)}join(chars){return chars.join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){return!1}buildValues(lastComponent,newTokens,oldTokens){let components=[],
nextComponent;for(;lastComponent;)components.push(lastComponent),nextComponent=lastComponent.previousComponent,delete lastComponent.previousComponent,lastComponent=nextComponent;components.reverse();let componentLen=components.
length,componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){let component=components[componentPos];if(component.removed)component.value=this.join(oldTokens.slice(oldPos,oldPos+
component.count)),oldPos+=component.count;else{if(!component.added&&this.useLongestToken){let value=newTokens.slice(newPos,newPos+component.count);value=value.map(function(value2,i){let oldValue=oldTokens[oldPos+
i];return oldValue.length>value2.length?oldValue:value2}),component.value=this.join(value)}else component.value=this.join(newTokens.slice(newPos,newPos+component.count));newPos+=component.count,component.
added||(oldPos+=component.count)}}return components}};var LineDiff=class extends Diff{constructor(){super(...arguments),this.tokenize=tokenize}equals(left,right,options){return options.ignoreWhitespace?((!options.newlineIsToken||!left.includes(`
`))&&(left=left.trim()),(!options.newlineIsToken||!right.includes(`
`))&&(right=right.trim())):options.ignoreNewlineAtEof&&!options.newlineIsToken&&(left.endsWith(`
`)&&(left=left.slice(0,-1)),right.endsWith(`
`)&&(right=right.slice(0,-1))),super.equals(left,right,options)}},lineDiff=new LineDiff;function diffLines(oldStr,newStr,options){return lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){options.stripTrailingCr&&(value=value.replace(/\r\n/g,`
`));let retLines=[],linesAndNewlines=value.split(/(\n|\r\n)/);linesAndNewlines[linesAndNewlines.length-1]||linesAndNewlines.pop();for(let i=0;i<linesAndNewlines.length;i++){let line=linesAndNewlines[i];
i%2&&!options.newlineIsToken?retLines[retLines.length-1]+=line:retLines.push(line)}return retLines}var INCLUDE_HEADERS={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0};function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){let optionsObj;options?typeof options=="function"?optionsObj={callback:options}:optionsObj=options:optionsObj=
{},typeof optionsObj.context>"u"&&(optionsObj.context=4);let context=optionsObj.context;if(optionsObj.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions, on\
ly with diffing functions");if(optionsObj.callback){let{callback}=optionsObj;diffLines(oldStr,newStr,Object.assign(Object.assign({},optionsObj),{callback:diff=>{let patch=diffLinesResultToPatch(diff);
callback(patch)}}))}else return diffLinesResultToPatch(diffLines(oldStr,newStr,optionsObj));function diffLinesResultToPatch(diff){if(!diff)return;diff.push({value:"",lines:[]});function contextLines(lines){
return lines.map(function(entry){return" "+entry})}let hunks=[],oldRangeStart=0,newRangeStart=0,curRange=[],oldLine=1,newLine=1;for(let i=0;i<diff.length;i++){let current=diff[i],lines=current.lines||
splitLines(current.value);if(current.lines=lines,current.added||current.removed){if(!oldRangeStart){let prev=diff[i-1];oldRangeStart=oldLine,newRangeStart=newLine,prev&&(curRange=context>0?contextLines(
prev.lines.slice(-context)):[],oldRangeStart-=curRange.length,newRangeStart-=curRange.length)}for(let line of lines)curRange.push((current.added?"+":"-")+line);current.added?newLine+=lines.length:oldLine+=
lines.length}else{if(oldRangeStart)if(lines.length<=context*2&&i<diff.length-2)for(let line of contextLines(lines))curRange.push(line);else{let contextSize=Math.min(lines.length,context);for(let line of contextLines(
lines.slice(0,contextSize)))curRange.push(line);let hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+contextSize,newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,lines:curRange};
hunks.push(hunk),oldRangeStart=0,newRangeStart=0,curRange=[]}oldLine+=lines.length,newLine+=lines.length}}for(let hunk of hunks)for(let i=0;i<hunk.lines.length;i++)hunk.lines[i].endsWith(`
`)?hunk.lines[i]=hunk.lines[i].slice(0,-1):(hunk.lines.splice(i+1,0,"\\ No newline at end of file"),i++);return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}function formatPatch(patch,headerOptions){
if(headerOptions||(headerOptions=INCLUDE_HEADERS),Array.isArray(patch)){if(patch.length>1&&!headerOptions.includeFileHeaders)throw new Error("Cannot omit file headers on a multi-file patch. (The resul\
t would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");return patch.map(p=>formatPatch(p,headerOptions)).join(`
`)}let ret=[];headerOptions.includeIndex&&patch.oldFileName==patch.newFileName&&ret.push("Index: "+patch.oldFileName),headerOptions.includeUnderline&&ret.push("========================================\
==========================="),headerOptions.includeFileHeaders&&(ret.push("--- "+patch.oldFileName+(typeof patch.oldHeader>"u"?"":"	"+patch.oldHeader)),ret.push("+++ "+patch.newFileName+(typeof patch.
newHeader>"u"?"":"	"+patch.newHeader)));for(let i=0;i<patch.hunks.length;i++){let hunk=patch.hunks[i];hunk.oldLines===0&&(hunk.oldStart-=1),hunk.newLines===0&&(hunk.newStart-=1),ret.push("@@ -"+hunk.oldStart+
","+hunk.oldLines+" +"+hunk.newStart+","+hunk.newLines+" @@");for(let line of hunk.lines)ret.push(line)}return ret.join(`
`)+`
`}function createTwoFilesPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){if(typeof options=="function"&&(options={callback:options}),options?.callback){let{callback}=options;structuredPatch(
oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,Object.assign(Object.assign({},options),{callback:patchObj=>{callback(patchObj?formatPatch(patchObj,options.headerOptions):void 0)}}))}else{let patchObj=structuredPatch(
oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options);return patchObj?formatPatch(patchObj,options?.headerOptions):void 0}}function splitLines(text){let hasTrailingNl=text.endsWith(`
`),result=text.split(`
`).map(line=>line+`
`);return hasTrailingNl?result.pop():result.push(result.pop().slice(0,-1)),result}var import_yaml=__toESM(require_dist(),1);var BLANK="\0";function withoutActions(text){return text.replace(ACTION,action=>action.replace(/[^\r\n]/g,BLANK)).split(`
`).map(line=>line.replaceAll(BLANK,line.replaceAll(BLANK,"").trim()?"x":" ")).join(`
`)}function startOf(node){return node.range?.[0]??0}function entriesOf(node){let entryOf=(map,{key,value})=>(0,import_yaml.isNode)(key)?[{map,key,value:(0,import_yaml.isNode)(value)?value:void 0}]:[];
return(0,import_yaml.isMap)(node)?node.items.flatMap(pair=>entryOf(node,pair)):[]}function itemsOf(node){return(0,import_yaml.isSeq)(node)?node.items.filter(import_yaml.isNode):[]}function scalarOf(node){
return(0,import_yaml.isScalar)(node)?node.value:void 0}function entriesCalled(node,name){return entriesOf(node).filter(({key})=>String(scalarOf(key))===String(name))}function entryAt(node,[name="",...rest]){
let[entry]=entriesCalled(node,name);return rest.length>0?entryAt(entry?.value,rest):entry}function mapsIn(node){let values=entriesOf(node).flatMap(({key,value})=>scalarOf(key)==="openAPIV3Schema"?[]:[
value]);return[...(0,import_yaml.isMap)(node)?[node]:[],...[...values,...itemsOf(node)].flatMap(mapsIn)]}var Outline=class{constructor(text){this.text=text;this.masked=withoutActions(text);let parsed=[
...(0,import_yaml.parseAllDocuments)(this.masked,{uniqueKeys:!1,strict:!1})];this.documents=parsed.flatMap(({contents})=>contents??[])}text;documents;masked;objects(kind){return this.documents.flatMap(
mapsIn).filter(map=>scalarOf(entryAt(map,["kind"])?.value)===kind&&entryAt(map,["metadata"]))}nameOf(object){let name=entryAt(object,["metadata","name"])?.value;return name&&!this.written(name).includes(
"{{")?String(scalarOf(name)):void 0}written(node){return this.text.slice(startOf(node),this.endOf(node))}endOf(node){let last=entriesOf(node).at(-1),inner="flow"in node&&node.flow?void 0:last?.value??
last?.key??itemsOf(node).at(-1);return inner?this.endOf(inner):this.masked.slice(0,node.range?.[1]).trimEnd().length}lineStart(offset){return offset===0?0:this.text.lastIndexOf(`
`,offset-1)+1}lineEnd(offset){return this.text.indexOf(`
`,offset)+1||this.text.length}columnOf(node){return this.text.slice(this.lineStart(startOf(node)),startOf(node)).replace("\uFEFF","").length}linesOf({key,value}){let end=Math.max(this.endOf(key),value?
this.endOf(value):0);return{from:this.lineStart(startOf(key)),to:this.lineEnd(end)}}documentOf(object){let separators=[...this.masked.matchAll(/^---.*\n?/gm)],before=separators.findLast(({index})=>index<
startOf(object));return{from:before?before.index+before[0].length:0,to:separators.find(({index})=>index>startOf(object))?.index??this.text.length}}blocksOpenedIn({from,to}){let open=[];for(let{2:inner="",
index}of this.text.slice(from,to).matchAll(ACTION))/^(if|with|range)\b/.test(inner)&&open.push(from+index),/^end\b/.test(inner)&&open.pop();return open}isEmpty({from,to}){return this.masked.slice(from,
to).replace(/#.*/g,"").trim()===""}};var import_yaml2=__toESM(require_dist(),1);function spliced(original,splices){let eol=original.includes(`\r
`)?`\r
`:`
`,[result,done]=["",0];for(let{from,to,text}of splices.toSorted((a,b)=>a.from-b.from||a.to-b.to))from<done||(result+=original.slice(done,from),from===original.length&&text.endsWith(`
`)&&/[^\n]$/.test(result)&&(result+=eol),result+=text.replace(/\r?\n/g,eol),done=to);return result+original.slice(done)}function indented(lines,column){return lines.replace(/^(?=.)/gm," ".repeat(column))}
function asYaml(value){return dump(value,{noRefs:!0,lineWidth:-1})}function insertion(at,text){return{from:at,to:at,text}}var isFlow=node=>(0,import_yaml2.isCollection)(node)&&node.flow===!0,sizeOf=node=>entriesOf(
node).length+itemsOf(node).length;function columnBelow(outline,{key,value}){if(value&&!isFlow(value)&&sizeOf(value)>0)return outline.columnOf(entriesOf(value)[0]?.key??value);let keyColumn=outline.columnOf(
key),[actions=""]=/^(?:[ \t]*\{\{.*\n)*/.exec(outline.text.slice(outline.lineEnd(startOf(key))))??[],written=Number(/indent (\d+)/.exec(actions)?.[1]??/^( *)\{\{(?!-)/m.exec(actions)?.[1]?.length);return written>
keyColumn?written:keyColumn+2}function withoutEmptyValue(outline,{key,value}){if(!value||!isFlow(value))return[];let[from,to]=[startOf(value),outline.endOf(value)];return outline.lineStart(from)>startOf(
key)?[{from:outline.lineStart(from),to:outline.lineEnd(to),text:""}]:[{from:outline.text.lastIndexOf(":",from)+1,to,text:""}]}function addLines(outline,parent,lines){let text=indented(lines,columnBelow(
outline,parent));return[insertion(outline.lineEnd(startOf(parent.key)),text),...withoutEmptyValue(outline,parent)]}function takesBraces({map,value}){return isFlow(value)&&(sizeOf(value)>0||isFlow(map))}
function add(outline,parent,added,write=String){let{value}=parent;if(!value||!takesBraces(parent))return addLines(outline,parent,write(asYaml(added)));let text=JSON.stringify(added).slice(1,-1);return[
insertion(startOf(value)+1,write(text)+(sizeOf(value)>0?", ":""))]}function replace(outline,entry,value,write=String){let{map,key,value:old}=entry;if(typeof value=="object"&&!isFlow(map)){let lines=asYaml(
{[outline.written(key)]:value});return{...outline.linesOf(entry),text:indented(write(lines),outline.columnOf(key))}}let from=outline.text.indexOf(":",outline.endOf(key))+1,text=isFlow(map)?JSON.stringify(
value):asYaml(value).trim();return{from,to:Math.max(from,old?outline.endOf(old):from),text:` ${write(text)}`}}function withoutMember(members,index){let[before,member,after]=[members[index-1],members[index],
members[index+1]];return member?[{from:after?member.from:before?.to??member.from,to:after?.from??member.to,text:""}]:[]}function remove(outline,entry){if(!isFlow(entry.map))return[{...outline.linesOf(
entry),text:""}];let entries=entriesOf(entry.map);return withoutMember(entries.map(({key,value})=>({from:startOf(key),to:outline.endOf(value??key)})),entries.findIndex(({key})=>key===entry.key))}function removeItems(outline,entry,goes){
let items=itemsOf(entry.value);if(!entry.value||!items.some(goes))return[];if(items.every(goes))return remove(outline,entry);if(isFlow(entry.value)){let text=`[${items.flatMap(item=>goes(item)?[]:outline.
written(item)).join(", ")}]`;return[{from:startOf(entry.value),to:outline.endOf(entry.value),text}]}return items.filter(goes).map(item=>({from:outline.lineStart(startOf(item)),to:outline.lineEnd(outline.
endOf(item)),text:""}))}function setValue(outline,path,value){let parent;for(let[depth,name]of path.entries()){let[entry]=entriesCalled(parent?parent.value:outline.documents[0],name);if(!entry){let rest=nest(
path.slice(depth),value);return parent?add(outline,parent,rest):[insertion(outline.text.length,`
${asYaml(rest)}`)]}parent=entry}return parent?isRecord(value)?add(outline,parent,value):[replace(outline,parent,value)]:[]}function asText(isTemplate){return text=>isTemplate?text.replaceAll("{{",'{{ \
"{{" }}'):text}import{randomUUID}from"node:crypto";import fs from"node:fs";import{dirname,join}from"node:path";var WATCHDOG=`
PATH=$PATH:/bin:/usr/bin
read -r verdict
status=0
undo() {
  case $1 in
    add) if [ "$3" -ef "$2" ]; then rm -f "$2"; fi ;;
    replace) if [ -e "$4" ] && [ ! -e "$3" ]; then mv -f "$4" "$2"; fi ;;
    remove) if [ -e "$4" ] && [ ! -e "$2" ]; then mv "$4" "$2"; fi ;;
  esac
}
discard() { if [ -e "$1" ]; then rm -f "$1"; fi; }
while [ "$1" != -- ]; do
  if [ "$verdict" = keep ] || undo "$@"; then discard "$4" && discard "$3" || status=1; else status=1; fi
  if [ "$verdict $1" = 'keep remove' ]; then rmdir "\${2%/*}" 2>/dev/null; fi
  shift 4
done
shift
if [ "$verdict" != keep ]; then for folder; do rmdir "$folder" 2>/dev/null; done; fi
exit $status
`;function stepOf(change){let hidden=join(dirname(change.path),`.seatrial-${randomUUID()}`),action=change.before===null?"add":change.after===null?"remove":"replace";return{...change,action,staged:`${hidden}\
.new`,backup:`${hidden}.old`}}function missingFolders(path){let folder=dirname(path);return fs.existsSync(folder)?[]:[folder,...missingFolders(folder)]}function assertUnchanged({path,before}){let found=fs.
lstatSync(path,{throwIfNoEntry:!1});if(!(before===null?!found:found?.isFile()&&fs.readFileSync(path).equals(Buffer.from(before))))throw new Error("it changed while the trials ran, so run fix again")}function stage({
path,action,after,staged,backup}){if(after===null)return;fs.mkdirSync(dirname(path),{recursive:!0});let old=action==="replace"?fs.statSync(path):void 0;if(fs.writeFileSync(staged,after,{flag:"wx",flush:!0,
mode:old?.mode}),!!old){try{fs.chownSync(staged,old.uid,old.gid)}catch{}fs.chmodSync(staged,old.mode),fs.linkSync(path,backup)}}function commit(step){let{path,action,staged,backup}=step;assertUnchanged(
step),action==="add"?fs.linkSync(staged,path):action==="replace"?fs.renameSync(staged,path):fs.renameSync(path,backup)}function take(steps){for(let phase of[assertUnchanged,stage,commit])for(let step of steps)
try{phase(step)}catch(error){return`could not ${step.action} ${step.path}: ${messageOf(error).replace(/, \w+ '.*/s,"")}`}}async function writeAllOrNone(changes){let order=["add","replace","remove"],steps=changes.
map(stepOf).sort((a,b)=>order.indexOf(a.action)-order.indexOf(b.action)),folders=unique(steps.flatMap(({path})=>missingFolders(path))).sort((a,b)=>b.length-a.length),args=steps.flatMap(({action,path,staged,
backup})=>[action,path,staged,backup]),watchdog=execa("/bin/sh",["-c",WATCHDOG,"sh",...args,"--",...folders],{detached:!0,reject:!1});if(watchdog.pid===void 0)throw new CouldNotTell("could not start /\
bin/sh. No file was changed.");let failure=take(steps);watchdog.stdin.end(failure?"":`keep
`);let{failed,stderr,signal}=await watchdog;if(!failed&&!failure)return;if(!failed)throw new CouldNotTell(`${failure}. No file was changed.`);let left=steps.filter(({backup})=>fs.existsSync(backup));throw new CouldNotTell(
[failure?`${failure}. Undoing the other edits failed too:`:"every file was edited, but tidying up failed:",`${stderr||signal}.`,...left.map(({path,backup})=>`The old ${path} is in ${backup}.`)].join("\
 "))}function onDisk(path){let bytes=existsSync(path)?readFileSync(path):void 0;return bytes&&isUtf8(bytes)?bytes.toString():null}var Draft=class _Draft{constructor(edits={},originals=new Map,outlines=new Map){
this.edits=edits;this.originals=originals;this.outlines=outlines}edits;originals;outlines;original(path){return memo(this.originals,path,()=>({text:onDisk(path)})).text}read(path){let edited=this.edits[path];
return edited===void 0?this.original(path):edited}outline(path){let text=this.read(path)??"";return memo(this.outlines,text,()=>new Outline(text))}with(path,text){return text===this.read(path)||this.original(
path)===null&&existsSync(path)?this:new _Draft({...this.edits,[path]:text},this.originals,this.outlines)}splice(path,splices){return splices.length>0?this.with(path,spliced(this.read(path)??"",splices)):
this}changedSince(earlier=new _Draft({},this.originals)){return Object.keys(this.edits).filter(path=>this.read(path)!==earlier.read(path)).sort(byText)}patch(root){return this.changedSince().map(path=>{
let[name,before,after]=[relative(root,path),this.original(path),this.read(path)],hunks=createTwoFilesPatch(name,name,before??"",after??"","","",{context:3}),end=name.includes(" ")?"	":"";return[`diff \
--git a/${name} b/${name}`,...before===null?["new file mode 100644"]:after===null?["deleted file mode 100644"]:[],`--- ${before===null?"/dev/null":`a/${name}${end}`}`,`+++ ${after===null?"/dev/null":`\
b/${name}${end}`}`,hunks.slice(hunks.indexOf(`
@@ `)+1)].join(`
`)}).join("")}write(){return writeAllOrNone(this.changedSince().map(path=>({path,before:this.original(path),after:this.read(path)})))}};var NAME="metadata.name",REFERENCES={PersistentVolumeClaim:/\.claimName$/,Secret:/\.secretName$|(secret|Secret\w*|secret\w*Ref)(\[\*\])?\.name$/,Service:/\.(serviceName|service\.name)$/,Role:/^roleRef\.name$/,
ClusterRole:/^roleRef\.name$/},LABELS=/(^|\.)(labels|matchLabels|selector)\./,CHECKSUM=/annotations\..*(checksum|hash)/i,subjectOf=({kind,metadata})=>({kind,name:metadata.name}),idOf=({kind,name})=>`${kind}\
/${name}`,keyOf=({object,path})=>canonical([idOf(object),path]),isSame=(one,other)=>canonical(one)===canonical(other);function leavesOf(object,value,path=[]){return isRecord(value)?Object.entries(value).
flatMap(([key,one])=>leavesOf(object,one,[...path,key])):Array.isArray(value)&&value.every(isRecord)?value.flatMap((one,index)=>leavesOf(object,one,[...path,index])):value===null?[]:[{object,path,value}]}
var isIn=({path},field)=>isWithin(fieldPath(path),field.replace(/\[\*\]$/,"")),valuesIn=(object,field)=>leavesOf(subjectOf(object),object).filter(leaf=>isIn(leaf,field)).map(({path,value})=>canonical(
[path,value])).sort();function selectorOf(object){let path=object.kind==="Service"?["spec","selector"]:["spec","selector","matchLabels"],labels=valueAt(object,path);return{path,labels:isRecord(labels)?
Object.entries(labels):[]}}var podLabel=(object,key)=>valueAt(podTemplateOf(object),["metadata","labels",key]);function selects(object,workload){let{labels}=selectorOf(object);return podTemplateOf(object)&&
object!==workload?!1:labels.length>0&&labels.every(([key,value])=>podLabel(workload,key)===value)}var Goal=class{constructor(wishes,old,now,again){this.wishes=wishes;let names=new Set(again.map(({object})=>idOf(
subjectOf(object))));this.random=new Set(now.filter(({object})=>!names.has(idOf(subjectOf(object)))).map(({file})=>file)),[this.old,this.now]=[this.read(old),this.read(now)];for(let leaf of this.changed(
this.read(again)))this.random.add(keyOf(leaf));for(let wish of wishes)this.wantFields(wish);for(let wish of wishes)wish.fields.includes(NAME)&&this.wantReferences(wish),wish.fields.some(field=>isWithin(
field,"spec.selector"))&&this.wantPodLabels(wish)}wishes;wanted=new Map;old;now;random;read(rendered){let objects=new Map,leaves2=[];for(let{object}of rendered.filter(({file})=>!this.random.has(file))){
let wish=this.wishes.find(({old})=>idOf(subjectOf(old.object))===idOf(subjectOf(object))),subject=subjectOf(wish?.now.object??object);for(;objects.has(idOf(subject));)subject.name+=" again";objects.set(
idOf(subject),object),leaves2.push(...leavesOf(subject,object))}let links=[...objects].flatMap(([id,object])=>[...objects].filter(([,other])=>selects(object,other)).map(([other])=>`${id} ${other}`));return{
objects,leaves:new Map(leaves2.map(leaf=>[keyOf(leaf),leaf])),links:new Set(links)}}want(leaf){this.random.has(keyOf(leaf))||this.wanted.set(keyOf(leaf),leaf)}wantFields({now,fields}){let id=idOf(subjectOf(
now.object));for(let[key,leaf]of[...this.now.leaves,...this.old.leaves])idOf(leaf.object)===id&&fields.some(field=>isIn(leaf,field))&&this.want({...leaf,value:this.old.leaves.get(key)?.value})}wantReferences({
old,now}){let[was,is]=[old.object.metadata.name,now.object.metadata.name],markOf=({object,path},text)=>canonical([idOf(object),fieldPath(path),text]),held=new Set([...this.old.leaves.values()].map(leaf=>markOf(
leaf,canonical(leaf.value))));for(let leaf of this.now.leaves.values()){let[field,text]=[fieldPath(leaf.path),canonical(leaf.value)],back=text.replaceAll(is,was);(held.has(markOf(leaf,back))&&!held.has(
markOf(leaf,text))&&!LABELS.test(field)||leaf.value===is&&REFERENCES[now.object.kind]?.test(field))&&this.want({...leaf,value:JSON.parse(back)})}}wantPodLabels({old,now}){for(let[key,value]of selectorOf(
old.object).labels){this.want({object:subjectOf(now.object),path:["spec","template","metadata","labels",key],value});for(let other of this.now.objects.values()){let{path}=selectorOf(other);selects(other,
now.object)&&valueAt(other,[...path,key])!==void 0&&this.want({object:subjectOf(other),path:[...path,key],value})}}}changed({leaves:leaves2}){return[...new Map([...this.now.leaves,...leaves2])].filter(
([key])=>!isSame(leaves2.get(key)?.value,this.now.leaves.get(key)?.value)).map(([key,leaf])=>({...leaf,value:leaves2.get(key)?.value}))}wantedAt(kind,path){return[...this.wanted.values()].filter(leaf=>leaf.
object.kind===kind&&isSame(leaf.path,path)).map(({value})=>value)}judge(rendered){let seen=this.read(rendered),wrong=[...this.wanted].map(([key,leaf])=>({...leaf,has:seen.leaves.get(key)?.value})).filter(
({object,value,has})=>!isSame(value,has)||!seen.objects.has(idOf(object))),broken=[...this.now.links].filter(key=>!seen.links.has(key)),isExcused=leaf=>this.wanted.has(keyOf(leaf))||this.random.has(keyOf(
leaf))||CHECKSUM.test(fieldPath(leaf.path))||LABELS.test(fieldPath(leaf.path))&&this.wishes.some(({fields})=>fields.some(field=>LABELS.test(`${field}.`)))&&this.old.objects.has(idOf(leaf.object))&&isSame(
leaf.value,this.old.leaves.get(keyOf(leaf))?.value),widened=[...seen.links].filter(key=>!this.now.links.has(key));return{wrong,unmet:[...wrong.map(keyOf),...broken],strays:widened.length>0||!this.changed(
seen).every(isExcused)}}};import{existsSync as existsSync2,realpathSync}from"node:fs";import{basename,dirname as dirname2,join as join2,resolve}from"node:path";async function descend(home){let[,called,file=""]=/^charts\/([^/]+)\/(.*)$/.exec(home.file)??[];if(!called)return home;let listed=(await readDependencies(home.copy)).find(({name,alias})=>(alias||name)===
called),folderIn=async dir=>(await subchartsOf(dir)).find(({key})=>key===called)?.folder,copy=await folderIn(home.copy)??join2(home.copy,"charts",listed?.name??called),path=/^file:\/\/(.*)/.exec(listed?.
repository??"")?.[1],folder=home.folder&&(await folderIn(home.folder)??(path&&resolve(home.folder,path)));return descend({...home,copy,folder,prefix:[...home.prefix,called],file})}function homeOf({chart,
companion},rendered){let owner=companion?.crds.some(crd=>crd===rendered)?companion.chart:chart;return descend({copy:chartDir(owner),folder:owner.origin,top:owner.origin,prefix:[],file:rendered.file})}
function pathWithin({prefix},path){return prefix.every((key,depth)=>key===path[depth])?path.slice(prefix.length):void 0}function realPath(path){return existsSync2(path)?realpathSync(path):join2(realPath(
dirname2(path)),basename(path))}function sourceFile(folder,file){return{path:realPath(join2(folder,file)),isTemplate:file.startsWith("templates/")}}async function sourcesOf({copy,folder,file}){if(!folder)
return[];let others=(await filesIn(copy)).filter(path=>/\.(ya?ml|json|tpl)$/.test(path)&&!/^(charts|ci|tests?)\/|^(values|Chart)\./.test(path)&&path!==file);return[file,...others].map(path=>sourceFile(
folder,path))}function subjectsOf(hits){let subjects=hits.flatMap(({crd,object})=>{let[,kind=CRD.kind,name=crd]=/^([^/]+)\/(.*)$/.exec(object??"")??[];return name?[{kind,name}]:[]});return uniqueBy(subjects,({kind,
name})=>`${kind}/${name}`)}function renderingsOf(underTest,{kind,name},hasAge=age=>age===CURRENT){return Object.values(underTest.variants).filter(({age})=>hasAge(age)).toSorted((a,b)=>a.age-b.age).flatMap(
variant=>[...variant.objects,...variant.companion?.crds??[]].filter(({object})=>object.kind===kind&&object.metadata.name===name).map(rendered=>({kind,name,variant,rendered})))}var isEarlier=age=>age>CURRENT;
async function sitesIn(draft,home,{kind,name}){let sources=(await sourcesOf(home)).filter(({path})=>draft.read(path)?.includes(kind)),sitesOf2=(source,called)=>{if(called&&!draft.read(source.path)?.includes(
called))return[];let outline=draft.outline(source.path);return outline.objects(kind).filter(object=>outline.nameOf(object)===called).map(object=>({...source,home,outline,object}))};for(let some of[sources.
slice(0,1),sources.slice(1)])for(let called of[name,void 0]){let sites=some.flatMap(source=>sitesOf2(source,called));if(sites.length>0)return sites}return[]}async function sitesOf(draft,found){let sites=[];
for(let one of uniqueBy(found,({kind,name,rendered})=>`${kind}/${name} ${rendered.file}`)){let home=await homeOf(one.variant,one.rendered);sites.push(...(await sitesIn(draft,home,one)).map(site=>({...site,
found:one})))}return uniqueBy(sites,({path,object})=>`${path} ${object.range?.[0]}`)}function sitesOfHits({draft,underTest},hits){let found=subjectsOf(hits).flatMap(subject=>renderingsOf(underTest,subject));
return sitesOf(draft,found)}function homesOfHits(underTest,hits){let found=subjectsOf(hits).flatMap(subject=>renderingsOf(underTest,subject).slice(0,1));return Promise.all(found.map(({variant,rendered})=>homeOf(
variant,rendered)))}function editSites(draft,sites,edit){return uniqueBy(sites,({path})=>path).reduce((edited,{path})=>edited.splice(path,sites.filter(site=>site.path===path).flatMap(edit)),draft)}function named({objects},subject){return objects.find(({object})=>idOf(subjectOf(object))===idOf(subject))}function upgradesOf(underTest,subject){let current=Object.values(underTest.variants).filter(({
age})=>age===CURRENT);return renderingsOf(underTest,subject,isEarlier).flatMap(({variant:old})=>current.filter(({mode})=>mode.name===old.mode.name).map(now=>({old,now})))}function placesOf({objects},name){
return objects.flatMap(({object})=>leaves(object).flatMap(([path,value])=>value===name?`${idOf(subjectOf(object))} ${fieldPath(path)}`:[]))}function renaming({old,now},subject){let was=named(old,subject);
if(!was||named(now,subject))return;let newcomers=now.objects.filter(({object})=>object.kind===subject.kind&&!named(old,subjectOf(object))),places=placesOf(old,subject.name),heirs=newcomers.filter(({object})=>placesOf(
now,object.metadata.name).some(at=>places.includes(at))),inFile=some=>some.filter(({file})=>file===was.file),[is]=[heirs,inFile(heirs),inFile(newcomers)].find(({length})=>length===1)??[];return is&&{old:was,
now:is,fields:[NAME]}}import{cp,mkdir,readFile,rm,writeFile}from"node:fs/promises";import{dirname as dirname3,join as join3,relative as relative2}from"node:path";async function chartFiles(now,old){let[top,oldTop]=[chartDir(now.chart),chartDir(old.chart)],homes=await Promise.all(uniqueBy(now.objects,({file})=>file).map(one=>homeOf(now,one))),files=[];for(let{copy,
folder}of uniqueBy([{copy:top,folder:now.chart.origin},...homes],home=>home.copy)){if(!folder)continue;let within=relative2(top,copy),oldNames=await filesIn(join3(oldTop,within)).catch(()=>[]);for(let name of unique(
[...await filesIn(copy),...oldNames])){if(!/^templates\/|^values\.yaml$/.test(name))continue;let text=oldNames.includes(name)?await readFile(join3(oldTop,within,name),"utf8"):null;files.push({path:sourceFile(
folder,name).path,file:join3(within,name),old:text})}}return files}async function openBench(context,now,old){let{tools,kubernetesVersion,underTest}=context,dir=await tools.workspace.folder("restore");
await cp(chartDir(now.chart),dir,{recursive:!0}),await rm(join3(dir,"values.schema.json"),{force:!0});let files=await chartFiles(now,old),render=async(variant,from,view)=>{let renderer=new Renderer(tools,
{...underTest.release,name:view.release},kubernetesVersion),given={args:variant.valueArgs,merged:variant.values};return(await renderer.render({...variant.chart,dir:from},given,view.values).catch(orNothing))?.
objects},written=context.draft;return{files,renderOld:view=>render(old,chartDir(old.chart),view),async render(draft,views){for(let{path,file}of files.filter(one=>draft.read(one.path)!==written.read(one.
path)))await mkdir(dirname3(join3(dir,file)),{recursive:!0}),await writeFile(join3(dir,file),draft.read(path)??"");return written=draft,Promise.all(views.map(view=>render(now,dir,view)))}}}function revertsIn(draft,{path,old}){let text=draft.read(path),reverts=[],at=0;for(let{added,removed,value}of diffLines(old??"",text??"",{stripTrailingCr:!0})){let lines=removed?[]:linesIn((text??"").
slice(at)).slice(0,linesIn(value).length),to=at+lines.join("").length;if(added||removed){let last=reverts.at(-1)?.to===at?reverts.pop():void 0,restored=(last?.text??"")+(removed?value:"");reverts.push(
{path,from:last?.from??at,to,text:restored,wholeFile:old===null||text===null})}at=to}return reverts}var linesIn=text=>text.match(/[^\n]*\n|[^\n]+/g)??[],keyIn=piece=>/^[ -]*[\w"./-]+:/m.exec(piece)?.[0]??
piece;function blocksIn(text){let[first,...rest]=linesIn(text);if(first===void 0)return[];let depthOf=some=>(some.match(/\{\{-?\s*(if|with|range)\b/g)?.length??0)-(some.match(/\{\{-?\s*end\b/g)?.length??
0),[block,depth]=[first,depthOf(first)];for(let line of depth>0?rest:[])if([block,depth]=[block+line,depth+depthOf(line)],depth<=0)break;let piece=depth>0?first:block;return[piece,...blocksIn(text.slice(
piece.length))]}function split(draft,revert,piecesIn){let lines=piecesIn((draft.read(revert.path)??"").slice(revert.from,revert.to)),parts=[],at=revert.from,take2=(line,text)=>{parts.push({...revert,from:at,
to:at+line.length,text}),at+=line.length};for(let old of piecesIn(revert.text)){let passed=lines.splice(0,lines.findIndex(line=>keyIn(line)===keyIn(old))+1);for(let line of passed.slice(0,-1))take2(line,
"");take2(passed.at(-1)??"",old)}for(let line of lines)take2(line,"");return parts}function reverted(draft,reverts){return[...groupBy(reverts,({path})=>path)].reduce((edited,[path,own])=>edited.splice(
path,own),draft)}async function fewest(items,suffices){let kept=items;for(let size=items.length;size>0;size=Math.min(kept.length,size>1?Math.ceil(size/2):0))for(let start=0;start<kept.length;){let rest=kept.
toSpliced(start,size);await suffices(rest)?kept=rest:start+=size}return kept.length>1&&kept.length<items.length?fewest(kept,suffices):kept}function entriesAt(node,[key,...rest]){if(key===void 0)return[];if(typeof key=="number")return itemsOf(node).flatMap(item=>entriesAt(item,rest));let entries=entriesCalled(node,key);return rest.length>
0?entries.flatMap(({value})=>entriesAt(value,rest)):entries}function difference(one,other){let most=Math.min(one.length,other.length),[head,tail]=[0,0];for(;head<most&&one[head]===other[head];)head++;
for(;head+tail<most&&one.at(-1-tail)===other.at(-1-tail);)tail++;return[one.slice(head,one.length-tail),other.slice(head,other.length-tail)]}function ofEntry({outline,isTemplate},entry,{value,has},texts){
if(value===void 0)return[remove(outline,entry)];if(!entry.value)return[];let[from,written]=[startOf(entry.value),outline.written(entry.value)],whole=text=>[{from,to:from+written.length,text}],[is,was]=typeof has==
"string"&&typeof value=="string"?difference(has,value):["",""],at=is&&written.includes("{{")?written.lastIndexOf(is):-1,patched=at<0?[]:[whole(written.slice(0,at)+was+written.slice(at+is.length))],version=/\$?\.Chart\.(App)?Version\b/g;
return written.includes(".Values")?[...version.test(written)?[whole(written.replace(version,canonical(value)))]:[],...patched]:[...patched,[replace(outline,entry,value,asText(isTemplate))],...texts.map(
whole)]}function ofActions(outline,parent,siblings){let from=startOf(parent.key),end=outline.linesOf(parent).to,[below=""]=/^(?:[ \t]*\{\{.*\n?)*/.exec(outline.text.slice(end))??[],actions=outline.text.
slice(from,end+below.length).matchAll(/(?<=\{\{-? *)\w[^{}\n]*?(?= *\| *n?indent)/g),gone=siblings.filter(({value})=>value===void 0).map(({path})=>canonical(path.at(-1))),set=siblings.flatMap(({path,value})=>value===
void 0?[]:[path.at(-1),value].map(canonical));return[...actions].map(({0:pipeline,index})=>{let map=`${pipeline} | fromYaml`,text=`${gone.length>0?`omit (${map}) ${gone.join(" ")}`:map}${set.length>0?
` | merge (dict ${set.join(" ")})`:""} | toYaml`;return[{from:from+index,to:from+index+pipeline.length,text}]})}function rewritesOf(site,leaf,all,texts){let{outline,object,isTemplate}=site,{path,value,
has}=leaf,placeOf=one=>canonical([one.object,one.path.slice(0,-1)]),siblings=all.filter(one=>placeOf(one)===placeOf(leaf)),own=entriesAt(object,path).flatMap(entry=>ofEntry(site,entry,leaf,texts));if(has!==
void 0)return[...own,...entriesAt(object,path.slice(0,-1)).flatMap(parent=>ofActions(outline,parent,siblings))];let depth=path.findLastIndex((_key,index)=>entriesAt(object,path.slice(0,index)).length>
0),rest=path.slice(depth);if(depth<0||!rest.every(key=>typeof key=="string"))return own;let added=entriesAt(object,path.slice(0,depth)).flatMap(parent=>[add(outline,parent,nest(rest,value),asText(isTemplate)),
...texts.map(text=>add(outline,parent,nest(rest,"VALUE"),lines=>lines.replace(/"?VALUE"?/,()=>text)))]);return[...own,...added]}var OTHER_RELEASE="another-release";function counterpart(one,{objects},other){let isAlike=({file,object})=>file===one.file&&object.kind===one.object.kind;return other.filter(isAlike)[objects.filter(isAlike).
indexOf(one)]}async function searchFor(context,bench,{variants,wishes}){let all=[{release:context.underTest.release.name},{release:OTHER_RELEASE},{release:OTHER_RELEASE,values:{nameOverride:"another-n\
ame",fullnameOverride:"another-full-name"}}],[first,second]=[await bench.render(context.draft,all),await bench.render(context.draft,all)],[views,goals]=[[],[]];for(let[index,view]of all.entries()){let[
old=[],now=[],again=[]]=[await bench.renderOld(view),first[index],second[index]],own=wishes.flatMap(wish=>{let[was,is]=[counterpart(wish.old,variants.old,old),counterpart(wish.now,variants.now,now)];return was&&
is?{old:was,now:is,fields:wish.fields}:[]});if(own.length<wishes.length&&!view.values)return;own.length<wishes.length||(views.push(view),goals.push(new Goal(own,old,now,again)))}let measure=async draft=>{
let renders=await bench.render(draft,views),distances=goals.flatMap((goal,index)=>renders[index]?goal.judge(renders[index]):[]);if(!(distances.length<goals.length))return{wrong:distances[0]?.wrong??[],
unmet:distances.flatMap(({unmet},index)=>unmet.map(key=>`${index} ${key}`)),strays:distances.some(({strays})=>strays)}};return{bench,variant:variants.now,goals,measure}}async function withReverts({bench,
measure},draft){let reverts=bench.files.flatMap(file=>revertsIn(draft,file)),best=await measure(reverted(draft,reverts));if(!best)return draft;let suffices=async some=>(await measure(reverted(draft,some)))?.
unmet.every(key=>best.unmet.includes(key))??!1;if(reverts=await fewest(reverts,suffices),reverts.some(({wholeFile})=>wholeFile))return draft;for(let piecesIn of[blocksIn,linesIn])if(reverts=await fewest(
reverts.flatMap(revert=>split(draft,revert,piecesIn)),suffices),(await measure(reverted(draft,reverts)))?.strays===!1)return reverted(draft,reverts);return draft}async function*rewrites({variant,goals},draft,{
wrong}){for(let leaf of wrong){let rendered=variant.objects.find(({object})=>idOf(subjectOf(object))===idOf(leaf.object)),texts=(goals[1]?.wantedAt(leaf.object.kind,leaf.path)??[]).filter(value=>typeof value==
"string"&&value.includes(OTHER_RELEASE)).map(value=>canonical(value).replaceAll(OTHER_RELEASE,()=>"{{ $.Release.Name }}"));for(let site of rendered?await sitesIn(draft,await homeOf(variant,rendered),leaf.
object):[])yield*rewritesOf(site,leaf,wrong,texts).map(splices=>draft.splice(site.path,splices))}}async function withRewrites(search,draft,distance){if(!distance||distance.unmet.length===0)return distance&&
draft;let best;for await(let edited of rewrites(search,draft,distance)){let seen=await search.measure(edited);!seen||seen.strays||seen.wrong.length>=distance.wrong.length||(!best||seen.unmet.length<best.
distance.unmet.length)&&(best={draft:edited,distance:seen})}return best&&withRewrites(search,best.draft,best.distance)}async function restoreTogether(context,bench,task){let search=await searchFor(context,
bench,task);if(search)for(let start of new Set([await withReverts(search,context.draft),context.draft])){let draft=await withRewrites(search,start,await search.measure(start));if(draft)return draft}}async function restore(context,tasks){
let{draft}=context,titles=[];for(let group of groupBy(tasks,({variants:{old,now}})=>canonical([old.age,now.mode.name])).values()){let{variants}=group[0],bench=await openBench(context,variants.now,variants.
old);for(let some of group.length>1?[group,...group.map(task=>[task])]:[group]){let wishes=some.flatMap(task=>task.wishes),edited=await restoreTogether({...context,draft},bench,{variants,wishes});if(edited&&
(draft=edited,titles.push(...some.map(({title})=>title)),some===group))break}}return{draft,titles}}function targetsOf(object,fields){let role={kind:textAt(object,["roleRef","kind"]),name:textAt(object,["roleRef","name"])};return[...fields.some(field=>field.startsWith("roleRef"))?[role]:[],...fields.
includes("spec.serviceName")?[{kind:"Service",name:textAt(object,["spec","serviceName"])}]:[]]}function taskFor(variants,subject,paths){let[old,now]=[named(variants.old,subject),named(variants.now,subject)];
if(!old||!now)return[];let fields=paths.filter(path=>canonical(valuesIn(old.object,path))!==canonical(valuesIn(now.object,path))),gone=targetsOf(old.object,fields).filter(one=>named(variants.old,one)&&
!named(variants.now,one)),renamings=gone.flatMap(target=>renaming(variants,target)??[]);return fields.length===0||renamings.length<gone.length?[]:[{title:`${listOf(fields)} of ${subject.kind} ${subject.
name}`,variants,wishes:[{old,now,fields},...renamings]}]}var fixedField={takes:({rule,cause,object,path})=>rule==="operation-failed"&&cause.startsWith("immutable")&&!!path&&!object?.startsWith("Job/"),
async*propose(context,hits){let tasks=subjectsOf(hits).flatMap(subject=>{let own=hits.filter(({object})=>object===`${subject.kind}/${subject.name}`),paths=unique(own.flatMap(({path})=>path??[]));return upgradesOf(
context.underTest,subject).flatMap(variants=>taskFor(variants,subject,paths)).slice(0,1)}),{draft,titles}=await restore(context,tasks);yield{title:`Put back ${listOf(titles)}`,draft}}};import{join as join4}from"node:path";function withDefault(draft,home,path,value){let{folder,top}=home;if(!top)return draft;let outer=realPath(join4(top,"values.yaml")),localPath=entryAt(draft.outline(outer).documents[0],path)!==void 0?void 0:
pathWithin(home,path),[file,keys]=folder&&localPath?[realPath(join4(folder,"values.yaml")),localPath]:[outer,path];return draft.splice(file,setValue(draft.outline(file),keys,value))}var import_yaml3=__toESM(require_dist(),1);var LINE=`${KEEP}: keep
`,behind=(condition,lines)=>condition?`{{- if ${condition} }}
${lines}{{- end }}
`:lines;function belowInlineAction(outline,{key,value},lines){let action=/^\{\{-? *(?:toYaml (\S+)|(\S+) \| toYaml) \| nindent (\d+) *-?\}\}$/,[,argument,piped,column]=action.exec(value?outline.written(
value):"")??[];if(!value||!column)return[];let text=`${lines}{{- with ${argument??piped} }}
{{- toYaml . | nindent ${column} }}
{{- end }}`;return[{from:outline.endOf(key)+1,to:outline.endOf(value),text:`
${indented(text,Number(column))}`}]}function aboveBlock(outline,annotations,block,lines){let keyLine=outline.linesOf({...annotations,value:void 0}),[below]=addLines(outline,annotations,lines);if(!below||
!outline.isEmpty({from:block,to:keyLine.from}))return[];let heading=outline.text.slice(keyLine.from,keyLine.to);return[insertion(outline.lineStart(block),heading+below.text),{...keyLine,text:""}]}function addKeep({
outline,object,isTemplate},condition){let guarded2=lines=>behind(condition,lines),unguarded=splices=>condition?[]:splices,metadata=entryAt(object,["metadata"]);if(!metadata||condition&&!isTemplate)return[];
let blocksAround=({key})=>outline.blocksOpenedIn({from:startOf(metadata.key),to:startOf(key)}),all=entriesCalled(metadata.value,"annotations");if(all.length===0){if(takesBraces(metadata))return unguarded(
add(outline,metadata,{annotations:{[KEEP]:"keep"}}));let lines=guarded2(`annotations:
  ${LINE}`),name=entriesOf(metadata.value).find(entry=>scalarOf(entry.key)==="name");return!name||blocksAround(name).length>0?addLines(outline,metadata,lines):[insertion(outline.linesOf(name).to,indented(
lines,outline.columnOf(name.key)))]}return all.flatMap(annotations=>{let policy=entryAt(annotations.value,[KEEP]);if(policy)return scalarOf(policy.value)==="keep"?[]:unguarded([replace(outline,policy,
"keep")]);if(takesBraces(annotations))return unguarded(add(outline,annotations,{[KEEP]:"keep"}));if((0,import_yaml3.isScalar)(annotations.value)&&annotations.value.value!==null)return belowInlineAction(
outline,annotations,guarded2(LINE));let[block]=blocksAround(annotations);return block!==void 0&&all.length===1?aboveBlock(outline,annotations,block,guarded2(LINE)):addLines(outline,annotations,guarded2(
LINE))})}function addKeepToList(outline,list,condition){let kind=entryAt(list,["kind"]);if(!(0,import_yaml3.isMap)(list)||!kind||!String(scalarOf(kind.value)).endsWith("List"))return[];if(entryAt(list,
["metadata"]))return addKeep({outline,object:list,isTemplate:!0},condition);let lines=behind(condition,`metadata:
  annotations:
    ${LINE}`);return[insertion(outline.linesOf(kind).to,indented(lines,outline.columnOf(kind.key)))]}var isExposed=one=>one.placement==="template"&&isKept(one.object)&&!isKeptOnUninstall(one);function mismatchesIn({variants}){let objects=Object.values(variants).flatMap(variant=>variant.age===CURRENT?
variant.objects:[]);return{exposed:objects.filter(isExposed).length,overkept:objects.filter(one=>one.list?.kept&&!isKept(one.object)).length}}async function keepingLists(context,subjects){let exposed=subjects.
flatMap(subject=>renderingsOf(context.underTest,subject)).filter(({rendered})=>isExposed(rendered)),[draft,known]=[context.draft,mismatchesIn(context.underTest)];for(let{variant,rendered}of uniqueBy(exposed,
found=>found.rendered.file)){let{folder,file}=await homeOf(variant,rendered);if(!folder)continue;let{path}=sourceFile(folder,file),outline=draft.outline(path);for(let list of outline.documents.toReversed()){
let{from,to}=outline.documentOf(list),conditions=outline.text.slice(from,to).matchAll(new RegExp(`\\{\\{-? *if (.*?) *-?\\}\\}[^{]*${KEEP}`,"g"));for(let condition of unique([...[...conditions].map(found=>found[1]),
void 0])){let edited=draft.splice(path,addKeepToList(outline,list,condition)),seen=edited===draft?void 0:await context.look(edited),now=seen&&mismatchesIn(seen);if(!(!now||now.exposed>=known.exposed||
now.overkept>known.overkept)){[draft,known]=[edited,now];break}}}}return draft}var KEEP_MARKER=`// +kubebuilder:metadata:annotations="${KEEP}=keep"`,keyOf2=({variant,kind,name,rendered})=>canonical([variant.mode.id,kind,name,rendered.placement]);function keptBesides(underTest,subjects){
let others=Object.values(underTest.variants).flatMap(({age,objects:rendered})=>age===CURRENT?rendered:[]).filter(({object})=>isKept(object)&&object.kind!==CRD.kind&&!subjects.some(({kind,name})=>kind===
object.kind&&name===object.metadata.name));return new Set(others.map(({object})=>`${object.kind}/${object.metadata.name}`))}function addKeepBehind(site,path){let localPath=path[0]==="global"?path:pathWithin(
site.home,path);return localPath?addKeep(site,`$.Values.${localPath.join(".")}`):[]}async function keeping(context,subjects){let unkeptIn=underTest=>subjects.flatMap(subject=>renderingsOf(underTest,subject)).
filter(({rendered})=>!isKept(rendered.object)),keptBefore=keptBesides(context.underTest,subjects),done=[],[draft,left,latest]=[context.draft,unkeptIn(context.underTest),context.underTest],attempt2=async(title,edited)=>{
let seen=edited===draft||left.length===0?void 0:await context.look(edited);if(!seen||[...keptBesides(seen,subjects)].some(object=>!keptBefore.has(object)))return;let still=new Set(unkeptIn(seen).map(keyOf2)),
fewer=left.filter(found=>still.has(keyOf2(found)));left.some(found=>!renderingsOf(seen,found).some(({rendered})=>isKept(rendered.object))&&!fewer.includes(found))||fewer.length===left.length||([draft,
left,latest]=[edited,fewer,seen],done.includes(title)||done.push(title))};for(let{path,to,crds}of context.underTest.keepValues??[]){let found=left.find(({name})=>crds.includes(name));if(!found)continue;
let title=to===void 0?`add it to ${path.join(".")}`:`make ${path.join(".")} default to ${to}`,home=await homeOf(found.variant,found.rendered);await attempt2(title,withDefault(draft,home,path,to??{[KEEP]:"\
keep"}))}for(let name of context.underTest.unusedKeepValues){let[found]=left,edited=editSites(draft,await sitesOf(draft,left),site=>addKeepBehind(site,name.split(".")));if(edited===draft||!found)continue;
await attempt2(`make ${name} work`,edited);let home=await homeOf(found.variant,found.rendered);await attempt2(`make ${name} work, and turn it on`,withDefault(edited,home,name.split("."),!0))}await attempt2(
"",editSites(draft,await sitesOf(draft,left),site=>addKeep(site)));for(let index of[...(await sitesOf(draft,left)).keys()].toReversed())await attempt2("",editSites(draft,(await sitesOf(draft,left)).slice(
index,index+1),site=>addKeep(site)));let onItems=draft;if(draft=await keepingLists({...context,draft,underTest:latest},subjects),draft===context.draft)return;let what=subjects.every(({kind})=>kind===CRD.
kind)?"the CRDs":listOf(subjects.map(({kind,name})=>`${kind} ${name}`));if(onItems===context.draft)return{title:`Put ${KEEP}: keep on the List that holds ${what}`,draft};let how=listOf(done.filter(Boolean));
return{title:`Put ${KEEP}: keep on ${what}${how&&`: ${how}`}`,draft,marker:KEEP_MARKER}}function keepFix(takes){return{takes,async*propose(context,hits){let proposal=await keeping(context,subjectsOf(hits));
proposal&&(yield proposal)}}}var keepCrds=keepFix(({rule,cause})=>rule==="crd-deleted"&&/^(not-kept|keep-stripped|keep-inside-list)/.test(cause)),keepData=keepFix(({rule,cause})=>rule==="data-lost"&&/^(volume-deleted|namespace-deleted|secret-vanished)/.
test(cause));var oldName={takes:({rule,cause})=>rule==="data-lost"&&/^(volume-deleted|volume-abandoned|secret-vanished)/.test(cause),async*propose(context,hits){let lost=hits.map(hit=>hit.cause.startsWith("volume-\
abandoned")?{object:`${CLAIM}/${hit.path}`}:hit),tasks=subjectsOf(lost).flatMap(subject=>upgradesOf(context.underTest,subject).flatMap(variants=>{let wish=renaming(variants,subject);return wish?[{title:`${subject.
kind} ${subject.name}`,variants,wishes:[wish]}]:[]}).slice(0,1)),{draft,titles}=await restore(context,tasks);yield{title:`Keep the name of ${listOf(titles)}`,draft}}};import{join as join6}from"node:path";import{readFile as readFile2}from"node:fs/promises";import{join as join5}from"node:path";async function templatesWith({copy,folder},text){if(!folder)return[];let paths=[];for(let file of await filesIn(copy))file.startsWith("templates/")&&(await readFile2(join5(copy,file),"utf8")).includes(
text)&&paths.push(sourceFile(folder,file).path);return paths}function rewriteTerms(text,term,rewrite){return[...text.matchAll(ACTION)].flatMap(({0:action,2:inner="",index})=>[...inner.startsWith("/*")?
[]:action.matchAll(term)].map(found=>{let[before,after]=[action.slice(0,found.index),action.slice(found.index+found[0].length)],isFirst=/^\{\{-?\s*((else\s+)?if\s+)?$/.test(before)&&/^\s*(\||-?\}\}$)/.
test(after),from=index+found.index;return{from,to:from+found[0].length,text:isFirst?rewrite(found):`(${rewrite(found)})`}}))}function settingOf(text=""){let[,name,value]=/^([\w.]+)=(true|false)$/.exec(text)??[];return name?{name,on:value==="true"}:void 0}function isSet(root,{name,on}){let[first,...rest]=name.split("."),value=rest.
reduce((outer,key)=>`(${outer}).${key}`,`${root}.Values.${first}`);return on?value:`(eq (toString ${value}) "false")`}function inConditions(draft,folder,old,now){let path=realPath(join6(folder,"Chart.\
yaml")),outline=draft.outline(path),splices=outline.documents.flatMap(mapsIn).flatMap(map=>entriesCalled(map,"condition")).flatMap(entry=>{let paths=String(scalarOf(entry.value)).split(/, */);return old.
on===now.on&&paths.includes(now.name)&&!paths.includes(old.name)?[replace(outline,entry,[old.name,...paths].join())]:[]});return draft.splice(path,splices)}var oldSwitch={takes:({cause})=>cause.endsWith(
"-by-old-value")||cause==="left-by-renamed-value",async*propose({draft,underTest}){let[{dir:copy,origin:folder}]=underTest.versions,changes=uniqueBy(underTest.modes.flatMap(({change})=>change??[]),({old})=>old),
names=[],edited=draft;for(let change of changes){let[old,now]=[settingOf(change.old),settingOf(change.now)];if(!old||!now||!folder)continue;let term=new RegExp(`(\\$\\w*)?\\.Values\\.${now.name.replaceAll(
".","\\.")}(?![\\w.])`,"g"),either=([read,root=""])=>now.on?`or ${read} ${isSet(root,old)}`:`and ${read} (not ${isSet(root,old)})`;for(let path of await templatesWith({copy,folder},`.Values.${now.name}`))
edited=edited.splice(path,rewriteTerms(edited.read(path)??"",term,either));edited=inConditions(edited,folder,old,now),names.push(`${old.name} beside ${now.name}`)}yield{title:`Go on reading ${listOf(names)}`,
draft:edited}}};var VERSION=/(?:\$\w*)?(?:\.\w+)*\.Chart\.Version\b(?!.*replace\s+"\+")/g,usesIn=underTest=>underTest.rawVersionUses?.length??0,rawVersion={takes:({rule})=>rule==="raw-version",async*propose(context,hits){
let homes=await homesOfHits(context.underTest,hits),paths=unique((await Promise.all(homes.map(home=>templatesWith(home,".Chart.Version")))).flat()),mark=context.underTest.rawVersionUses?.some(({place})=>place===
"metadata.name")?"-":"_",[draft,uses]=[context.draft,usesIn(context.underTest)];for(let path of paths){let splices=rewriteTerms(draft.read(path)??"",VERSION,([term])=>`${term} | replace "+" "${mark}"`);
for(let splice of splices.toReversed()){let edited=draft.splice(path,[splice]),seen=uses>0?await context.look(edited):void 0;seen&&usesIn(seen)<uses&&([draft,uses]=[edited,usesIn(seen)])}}yield{title:`\
Pass .Chart.Version through replace "+" "${mark}"`,draft}}};var FREE_FORM="x-kubernetes-preserve-unknown-fields";function placesBelow({path,was,is,entry}){let below=(innerPath,keys,old,now)=>isRecord(old)&&isRecord(now)?[{path:innerPath,was:old,is:now,entry:entryAt(
entry?.value,keys)}]:[],unnamed=Object.entries(was[FREE_FORM]?is.properties??{}:{}).filter(([name,{type}])=>type==="object"&&!was.properties?.[name]).map(([name])=>[name,{type:"object",[FREE_FORM]:!0}]);
return[...[...Object.entries(was.properties??{}),...unnamed].flatMap(([name,old])=>below(path?`${path}.${name}`:name,["properties",name],old,is.properties?.[name])),...below(`${path}[*]`,["items"],was.
items,is.items),...below(`${path}.*`,["additionalProperties"],was.additionalProperties,is.additionalProperties)]}function changesAt(site,place,harmed){let{path,was,is,entry}=place,{outline}=site,write=asText(
site.isTemplate),inside=name=>path?`${path}.${name}`:name,isHarmed=field=>harmed.some(one=>isWithin(one,field));if(!entry||path&&!isHarmed(path))return[];let isTypedNow=was[FREE_FORM]&&!is[FREE_FORM]&&
Object.keys(is.properties??{}).some(name=>!was.properties?.[name]);if(was.type!==is.type||isTypedNow&&path)return[{what:isTypedNow?`unknown fields in ${path}`:`the type of ${path}`,marker:`give ${path}\
 its old Go type`,splices:[replace(outline,entry,was,write)]}];let changes=[],[properties,required]=[entryAt(entry.value,["properties"]),entryAt(entry.value,["required"])],removed=Object.entries(was.properties??
{}).filter(([name])=>!is.properties?.[name]&&isHarmed(inside(name)));if(removed.length>0){let[fields,what]=[Object.fromEntries(removed),listOf(removed.map(([name])=>inside(name)))],splices=properties?
add(outline,properties,fields,write):add(outline,entry,{properties:fields},write);changes.push({what,marker:`keep the Go field of ${what}, with // +optional and a "Deprecated:" comment`,splices})}let demanded=(is.
required??[]).filter(name=>!was.required?.includes(name)&&isHarmed(inside(name)));if(required&&demanded.length>0){let what=listOf(demanded.map(inside)),splices=removeItems(outline,required,item=>demanded.
includes(String(scalarOf(item))));changes.push({what:`${what} as optional`,marker:`// +optional on ${what}`,splices})}if(was[FREE_FORM]&&!is[FREE_FORM]){let marker=`// +kubebuilder:pruning:PreserveUnk\
nownFields on ${path||"the type"}`;changes.push({what:`unknown fields in ${path||"the resource"}`,marker,splices:add(outline,entry,{[FREE_FORM]:!0})})}return[...changes,...placesBelow(place).flatMap(below=>changesAt(
site,below,harmed))]}function versionPlaces({object},before,now){return itemsOf(entryAt(object,["spec","versions"])?.value).flatMap(item=>{let name=scalarOf(entryAt(item,["name"])?.value),[was,is]=[before,
now].map(({spec})=>spec.versions.find(version=>version.name===name)?.schema?.openAPIV3Schema),entry=entryAt(item,["schema","openAPIV3Schema"]);return was&&is&&canonical(was)!==canonical(is)?[{path:"",
was,is,entry}]:[]})}var schema={takes:({rule,severity,crd})=>severity==="error"&&crd!==void 0&&(rule==="sample-damaged"||rule==="breaking-change"),async*propose(context,hits){let{draft,underTest}=context,
sites=await sitesOfHits(context,hits),made=[],edited=editSites(draft,sites,site=>{let{found}=site,harmed=hits.flatMap(({crd,path})=>crd===found.name&&path?path:[]),now=found.rendered.object;for(let{rendered:{
object:before}}of renderingsOf(underTest,found,isEarlier)){let changes=(isCrd(before)&&isCrd(now)?versionPlaces(site,before,now):[]).flatMap(place=>changesAt(site,place,harmed));if(made.push(...changes),
changes.length>0)return changes.flatMap(({splices})=>splices)}return[]}),all=key=>unique(made.map(change=>change[key]));yield{title:`Put ${listOf(all("what"))} back in the schema`,draft:edited,marker:all(
"marker").join("; ")}}};var import_yaml4=__toESM(require_dist(),1);function placeholdersIn({outline,object}){let rules=entryAt(object,["aggregationRule"])?entriesCalled(object,"rules"):[],bundles=mapsIn(object).flatMap(map=>entriesCalled(map,"caBundle"));return[...rules.
filter(({value})=>(0,import_yaml4.isSeq)(value)?value.items.length===0:scalarOf(value)===null),...bundles.filter(({value})=>(0,import_yaml4.isScalar)(value)&&!outline.written(value).includes("{{"))]}function onlyWhenSet({
outline,object}){let fromValue=/^["']?\{\{-? *(?:(?:quote|b64enc) +)?(\$?(?:\.\w+)+|\$\w+)(?: *\| *(?:s?quote|b64enc|trim|toString|default ""))* *-?\}\}["']?$/;return mapsIn(object).filter(map=>!map.flow).
flatMap(map=>entriesCalled(map,"caBundle")).flatMap(entry=>{let[,value]=fromValue.exec(entry.value?outline.written(entry.value):"")??[],{from,to}=outline.linesOf(entry),above=outline.text.slice(outline.
lineStart(Math.max(from-1,0)),from);if(!value||above.includes(`if ${value} `))return[];let line=action=>indented(`{{- ${action} }}
`,outline.columnOf(entry.key));return[insertion(from,line(`if ${value}`)),insertion(to,line("end"))]})}var sharedFields={takes:({rule,cause})=>rule==="operation-failed"&&cause.startsWith("field-confli\
ct"),async*propose(context,hits){let sites=await sitesOfHits(context,hits),keys=new Set(sites.flatMap(placeholdersIn).map(({key})=>String(scalarOf(key))));sites.some(site=>onlyWhenSet(site).length>0)&&
keys.add("caBundle"),yield{title:`Leave out the ${listOf([...keys])} that something else fills in`,draft:editSites(context.draft,sites,site=>[...placeholdersIn(site).flatMap(entry=>remove(site.outline,
entry)),...onlyWhenSet(site)])}}};function isDropped({rule,cause}){return rule==="crd-deleted"&&/^(moved-to-crds-dir|no-longer-rendered)$/.test(cause)||rule==="data-lost"&&/^(volume-deleted|namespace-deleted|secret-vanished)$/.test(cause)}
async function earlierOf({underTest,draft},subject){let found=renderingsOf(underTest,subject,isEarlier).find(({rendered})=>rendered.placement==="template");if(!found)return;let old=await homeOf(found.
variant,found.rendered),[site,...others]=await sitesIn(draft,{...old,folder:old.copy},subject);if(!(!site?.path.endsWith(old.file)||others.length>0))return{found,site,home:await homeOf({...found.variant,
chart:underTest.versions[0]},found.rendered)}}function withDocument(draft,path,text){let before=draft.read(path);return before?draft.splice(path,[{from:before.length,to:before.length,text:`---
${text.trimEnd()}
`}]):draft.with(path,text)}var GUARD_FILE="templates/upgrade-guard.yaml",quote=text=>JSON.stringify(text);function templated({site:{outline,object}},field){let value=entryAt(object,["metadata",field])?.value,written=value&&outline.
written(value);return written?.includes("{{")?written:void 0}function hasFixedName(object){return!templated(object,"name")&&!templated(object,"namespace")}function termFor(object,field){let[written,rendered]=[
templated(object,field),object.found.rendered.object.metadata[field]],line=`${field}: ${written}`;return written?`(tpl ${line.includes("`")?quote(line):`\`${line}\``} . | fromYaml).${field}`:rendered?
quote(rendered):".Release.Namespace"}function textOf({object,release,unless}){let{apiVersion,kind}=object.found.rendered.object,isClusterWide=["CustomResourceDefinition","Namespace","PersistentVolume"].
includes(kind),message=`This upgrade would delete the ${kind} %s and its data, because it lacks the annotation ${KEEP}: keep. First upgrade to ${release}, which adds it.`,opening=unless?["{{- /* This \
check is off while another file defines the template below. */}}",`{{- define ${quote(unless)} }}{{ end }}`,`{{- if and .Release.IsUpgrade (not (include ${quote(unless)} .)) }}`]:["{{- if .Release.IsU\
pgrade }}"];return[`{{- /* Helm deletes a ${kind} that it no longer templates, unless the one in the cluster has keep. */}}`,...opening,`  {{- $name := ${termFor(object,"name")} }}`,`  {{- $live := lo\
okup ${quote(apiVersion)} ${quote(kind)} ${isClusterWide?'""':termFor(object,"namespace")} $name }}`,'  {{- $annotations := dig "metadata" "annotations" (dict) $live }}','  {{- $owner := printf "%s/%s\
" (get $annotations "meta.helm.sh/release-namespace") (get $annotations "meta.helm.sh/release-name") }}',`  {{- if and (eq $owner (printf "%s/%s" .Release.Namespace .Release.Name)) (ne (get $annotatio\
ns ${quote(KEEP)}) "keep") }}`,`    {{- fail (printf ${quote(message)} $name) }}`,"  {{- end }}","{{- end }}",""].join(`
`)}function withGuards(draft,guards){return guards.reduce((edited,guard)=>{let{path}=sourceFile(guard.folder,GUARD_FILE),[before,text]=[edited.read(path),textOf(guard)];return before?before.replaceAll(
`\r
`,`
`).includes(text)?edited:edited.splice(path,[{from:before.length,to:before.length,text:`
${text}`}]):edited.with(path,text)},draft)}async function guardFor(context,subject){let object=await earlierOf(context,subject);if(!object)return[];let{variant}=object.found;if(renderingsOf(context.underTest,subject,age=>age<=variant.age).some(
({rendered})=>rendered.placement==="template"&&!isKept(rendered.object)))return[];let folder=hasFixedName(object)?object.home.top:object.home.folder;return folder?[{folder,object,release:releaseOf(variant.
chart)}]:[]}var skipGuard={takes:hit=>hit.during==="upgrade-skip"&&isDropped(hit),async*propose(context,hits){let guards=(await Promise.all(subjectsOf(hits).map(subject=>guardFor(context,subject)))).flat();
yield{title:`Refuse an upgrade that skips ${listOf(unique(guards.map(({release})=>release)))}`,draft:withGuards(context.draft,guards)}}};import{join as join7}from"node:path";function documentAt({outline,object}){let{from,to}=outline.documentOf(object);return outline.text.slice(from,to)}var NO_OBJECT=/^\s*---|#.*/gm,commentsIn=text=>text.match(/(?<!\S)#.*\S/g)??[];function canBeCut({
home,path,outline,object},all){let lists=outline.documents.map(document=>itemsOf(entryAt(document,["items"])?.value)),together=outline.documents.includes(object)?[object]:lists.find(items=>items.includes(
object));return home.folder!==void 0&&path===join7(realPath(home.folder),home.file)&&together!==void 0&&together.every(item=>all.some(site=>site.object===item))}function without(draft,sites){let cut=editSites(
draft,sites,({outline,object})=>[{...outline.documentOf(object),text:""}]),rest=path=>cut.read(path)??"",emptied=unique(sites.map(({path})=>path)).filter(path=>!rest(path).replace(NO_OBJECT,"").trim());
return{draft:emptied.reduce((edited,path)=>edited.with(path,null),cut),comments:unique(emptied.map(path=>commentsIn(rest(path)).join(`
`))).filter(Boolean)}}function textFor({found,site},moved){let old=documentAt(site);if(!moved)return old;let[was,is,text]=[found.rendered.object,moved.found.rendered.object,documentAt(moved)];return canonical(
is.spec)===canonical(was.spec)&&leaves(is.metadata).every(([path,value])=>path.at(-1)===KEEP||canonical(value)===canonical(valueAt(was.metadata,path)))&&commentsIn(text).every(comment=>old.includes(comment))?
old:asText(!moved.isTemplate)(text)}function nameOfRelease({versions:[{version},previous]}){return isPlaceholder(version)||version===previous?.version?"the last release that templates it":version}function guarded(first,second,carried,underTest){
let guards=carried.map(({subject,earlier,folder,path})=>({folder,path,object:earlier,release:nameOfRelease(underTest),unless:`${underTest.versions[0].name}.stillTemplated.${subject.kind}.${subject.name}`})),
turnedOff=guards.reduce((draft,{path,unless})=>{let{length}=draft.read(path)??"",text=`{{/* Turns off the check in ${GUARD_FILE}. Remove it with the object above. */ -}}
{{ define "${unless}" }}true{{ end }}
`;return draft.splice(path,[{from:length,to:length,text}])},first);return[withGuards(turnedOff,guards),withGuards(second,guards)]}var twoReleases={takes:isDropped,async*propose(context,hits){let carried=[],
inCrdsDir=[];for(let subject of subjectsOf(hits)){let[now,earlier]=[renderingsOf(context.underTest,subject),await earlierOf(context,subject)];if(!earlier?.home.folder||now.some(({rendered})=>rendered.
placement!=="crds"))continue;let sites=await sitesOf(context.draft,now);inCrdsDir.push(...sites),carried.push({subject,earlier,folder:earlier.home.folder,path:sourceFile(earlier.home.folder,earlier.home.
file).path,text:textFor(earlier,sites[0])})}let[first]=carried;if(!first||!inCrdsDir.every(site=>canBeCut(site,inCrdsDir)))return;let cut=without(context.draft,inCrdsDir),restored=[...cut.comments.map(
text2=>({path:first.path,text:asText(!0)(`${text2}
`)})),...carried].reduce((draft2,{path,text:text2})=>withDocument(draft2,path,text2),cut.draft),underTest=await context.look(restored);if(!underTest)return;let subjects=carried.map(({subject})=>subject),
draft=(await keeping({...context,draft:restored,underTest},subjects))?.draft??restored,names=listOf(subjects.map(({kind,name})=>kind===CRD.kind?name:`${kind} ${name}`)),next=editSites(context.draft,inCrdsDir,
site=>addKeep(site)),change=inCrdsDir.length>0?`move it to crds/, with ${KEEP}: keep in that file too`:"drop it",title=`Template ${names} for one more release, with ${KEEP}: keep`,text=`In the release\
 after this one, ${change}.`,[one,two]=guarded(draft,next,carried,underTest);yield{title:`${title}, and guard against skipping it`,draft:one,next:{draft:two,text:`${text} Leave ${GUARD_FILE} in place:\
 it then stops users who skip this release, except under Argo CD.`,refusesSkip:!0}},yield{title,draft,next:{draft:next,text:`${text} Users must not skip this release.`}}}};var versionsOf=({rendered:{object}})=>isCrd(object)?object.spec.versions:[];function unserved({name}){return{name,served:!1,storage:!1,schema:{openAPIV3Schema:{type:"object","x-kubernetes-preserve-unk\
nown-fields":!0}}}}var served=version=>({...version,storage:!1}),versions={takes:({rule,cause})=>rule==="operation-failed"&&/^(stored-version|manifest-version-unserved)/.test(cause),async*propose(context,hits){
let{draft,underTest}=context,sites=await sitesOfHits(context,hits);for(let serves of[!1,!0]){let names=[],edited=editSites(draft,sites,({outline,object,isTemplate,found})=>{let list=entryAt(object,["s\
pec","versions"]),earlier=renderingsOf(underTest,found,isEarlier).flatMap(versionsOf),needed=uniqueBy(earlier.filter(version=>serves?version.served:version.storage),({name})=>name),dropped=needed.filter(
({name})=>!versionsOf(found).some(version=>version.name===name)),turnedOff=itemsOf(list?.value).flatMap(item=>{let[name,entry]=[String(scalarOf(entryAt(item,["name"])?.value)),entryAt(item,["served"])];
return serves&&entry&&scalarOf(entry.value)===!1&&needed.some(old=>old.name===name)?[{name,entry}]:[]});return names.push(...[...dropped,...turnedOff].map(({name})=>name)),[...list&&dropped.length>0?add(
outline,list,dropped.map(serves?served:unserved),asText(isTemplate)):[],...turnedOff.map(({entry})=>replace(outline,entry,!0))]}),what=listOf(unique(names));yield serves?{title:`Go on serving ${what}`,
draft:edited,marker:`keep the Go types of ${what}, without // +kubebuilder:unservedversion`}:{title:`Put ${what} back, unserved, until no cluster has it in status.storedVersions`,draft:edited,marker:`\
keep the Go types of ${what}, with // +kubebuilder:unservedversion`}}}};var FIXES=[oldSwitch,fixedField,keepCrds,sharedFields,versions,schema,oldName,keepData,skipGuard,twoReleases,rawVersion];import{basename as basename2,dirname as dirname4,relative as relative3}from"node:path";var HEADER=/\b(?:code generated|auto-?generated|generated (?:by|from)|do not edit)\b.*/i,BY_CONTROLLER_GEN="controller-gen.kubebuilder.io/version",BUILD_FILE=/(^|\/)(Makefile|Taskfile|justfile)[^/]*$|\.(mk|sh)$|^(hack|scripts)\//i,
HEADER_LINES=30;async function stepsFor(git,paths){if(!git)return[];let names=paths.map(path=>relative3(git.root,path)),builds=(await git.list(["ls-files","-z"])).filter(file=>BUILD_FILE.test(file));for(let sought of builds.
length>0?[names,names.map(name=>basename2(name)),unique(names.map(dirname4))]:[]){let patterns=sought.flatMap(name=>["-e",name]),found=await git.ask(["grep","-n","-I","-F","--max-count=1",...patterns,
"--",...builds]);if(found)return found.split(`
`).map(line=>line.split(":",2).join(":"))}return[]}async function generatedAdvice(git,before,{draft,marker}){let generated=draft.changedSince(before).flatMap(path=>{let text=before.read(path)??"",top=text.
split(`
`,HEADER_LINES).filter(line=>/^\s*(#|\{\{-? *\/\*)/.test(line)),header2=HEADER.exec(top.join(`
`))?.[0].replace(/\s*\*\/.*/,""),byControllerGen=text.includes(BY_CONTROLLER_GEN);return(header2??byControllerGen)&&!path.endsWith("/values.yaml")?[{path,header:header2,byControllerGen}]:[]});if(generated.
length===0)return null;let header=generated.find(file=>file.header)?.header,steps=await stepsFor(git,generated.map(({path})=>path)),hasMarker=marker&&generated.some(({byControllerGen})=>byControllerGen);
return[`${generated.length===draft.changedSince(before).length?generated.length===1?"This file is":"These files are":"Some of these files are"} generated (${header?`"${header}"`:"by controller-gen"}),\
 so the next generation would undo the edit.`,hasMarker?`In the Go types: ${marker}.`:"Make the same change in what it is generated from.",...steps.length>0?[`The step that writes there seems to be at\
 ${listOf(steps)}.`]:[]].join(" ")}var WORK_FOLDERS=new RegExp(`[^\\s("']*/${WORKSPACE_PREFIX}\\w+/(\\S*/)?`,"g");function withoutWorkFolders(text){return text.replace(WORK_FOLDERS,"")}function sayingOnce(log){let said=new Set,once=(level,line)=>{
let text=withoutWorkFolders(line);said.has(text)||log[level](text),said.add(text)};return{info:line=>once("info",line),warn:line=>once("warn",line)}}var BY_CAUSE=[[/^keep-too-late|^(moved-to-crds-dir|no-longer-rendered)-by-old-value/,"No edit to this version can help: Helm reads keep from the CRD in the cluster, which the previous release put ther\
e without it. It ends once users have installed a release that has keep, so say in the release notes to upgrade first and turn CRDs off afterwards, and accept this finding until then."],[/^(moved-to-templates|switch-finds-unowned|not-owned|kept-by-old-release)/,
"No template can take over an object that the release does not own. That takes a flag from whoever upgrades, or going back to the old layout."],[/^in-crds-dir/,"Helm never upgrades what is in crds/. M\
oving it to templates/ would make the next upgrade fail for ownership, so that is for you to choose."],[/^immutable/,"Clusters already hold the old value, and it cannot be changed. No edit was found t\
hat puts it back, under any release name, and spoils nothing else."],[/^keep-inside-list/,"keep on the List would keep all of its items, so it is added only where a template writes the List and every \
item has keep."],[/^volume-abandoned/,"keep is no cure, since the pod would still start empty. The only edit for this gives a renamed claim its old name, wherever that is used."],[/too-large/,"The cha\
rt must get smaller, and only you can tell what may go."],[/^kind-not-served-yet/,"The CRD has to be installed before the chart, which changes how users install it."],[/^secret-/,"The template has to \
read the old value with lookup, and only you can tell which value stands for which."]],JOB="A Job cannot change at all, and putting it back would undo what it is now meant to run. Make it a hook if it\
 should run on every upgrade, or put the version in its name.";async function outOfReach(underTest,draft,{hits}){let homes=await homesOfHits(underTest,hits);return unique(homes.flatMap(({folder,file,prefix})=>folder?
draft.read(sourceFile(folder,file).path)===null?"files that prepare writes":[]:`${prefix.length>0?`the subchart ${prefix[0]}`:"a chart"} that comes packaged`))}async function whyNoFix(underTest,draft,finding,tried=[]){
let jobs=finding.hits.filter(({object})=>finding.cause.startsWith("immutable")&&object?.startsWith("Job/")),reasons=[(jobs.length>0&&jobs.length===finding.hits.length?void 0:BY_CAUSE.find(([cause])=>cause.
test(finding.cause))?.[1])??[],jobs.length>0?JOB:[],tried].flat();if(reasons.length>0)return reasons.join(" ");let places=await outOfReach(underTest,draft,finding);return places.length>0?`This is in ${listOf(
places)}, where a patch cannot reach. Make the change at its source.`:"seatrial knows no edit for this that is safe without knowing what the chart is meant to do."}var NO_FILTERS={modes:[],managers:[],scenarios:[],trials:[]},HELMS_PLAN={...NO_FILTERS,managers:["helm"]},policyOf=({manager,policy})=>`${manager}:${policy}`,Runs=class _Runs{constructor(settings,host,draft){
this.settings=settings;this.host=host;this.draft=draft}settings;host;draft;reports=new Map;of(filters){return memo(this.reports,canonical(filters),async()=>{let report=await runChart({...this.settings,
filters,edits:this.draft.edits},this.host);return this.host.signal.throwIfAborted(),report})}hasRun(filters){return this.reports.has(canonical(filters))}from(previous){let{settings,host,draft}=this;return new _Runs(
{...settings,from:previous?.source??"none"},host,draft)}soFar(){return Promise.all(this.reports.values())}};function lasting(filters,{trials,modes}){if(filters.modes.length+filters.trials.length===0)return filters;
let ids=modes.flatMap(({name,id})=>trials.some(({mode})=>mode===name)?id??name:[]);return filters.trials.length===0?{...filters,modes:ids}:{...NO_FILTERS,modes:ids,managers:unique(trials.map(policyOf)),
scenarios:unique(trials.map(({scenario})=>scenario))}}function failedTrials(hits,{trials}){let failed=trials.filter(({id})=>hits.some(({trial})=>trial===id)),[[policy,own]=[]]=groupBy(failed,policyOf);
return policy&&own?{...NO_FILTERS,managers:[policy],scenarios:unique(own.map(({scenario})=>scenario))}:void 0}function allowsHelmsPlan({modes,managers,scenarios,trials}){return(managers.length===0||managers.
includes("helm")||managers.includes("all"))&&modes.length+scenarios.length+trials.length===0}function holdsHelmsPlan(filters,{trials}){return allowsHelmsPlan(filters)&&trials.some(({manager})=>manager===
"helm")}function describe(hits){return[...groupBy(hits,({rule,cause})=>`${rule} ${cause}`).values()].slice(0,2).map(same=>`${same[0].severity} ${inShort(same)}`).join(" ")}function describeOpen(open){
return open[0]&&`${listOf(open.map(({id})=>id))} then had no answer: ${open[0].reason}`}async function objection(before,after,filters){let report=await after.of(filters);(known2=>brought(known2,report).
length+unanswered(known2,report).length>0)(await before.soFar())&&await before.of(filters);let known=await before.soFar(),fresh=brought(known,report);return fresh.length>0?`it brings a new ${describe(
fresh)}`:describeOpen(unanswered(known,report))}function firstLookAt({filters,managers}){return allowsHelmsPlan(filters)&&managers.helm?.planned?{...HELMS_PLAN,scenarios:["upgrade","uninstall"]}:void 0}
async function prove(before,after,scope,{hits,baseline,doubtful}){let quick=doubtful&&scope.scenarios.length===0?failedTrials(hits,baseline):void 0,plans=[...quick?[{...quick,modes:scope.modes}]:[],scope];
for(let filters of holdsHelmsPlan(scope,baseline)?plans:[...plans,HELMS_PLAN]){let report=await after.of(filters);if(!report.trials.some(hasAnswer))return{objection:`no trial had an answer: ${report.trials[0]?.
reason??"there was none to run"}`};let against=plans.includes(filters)&&cured(hits,baseline,report).length===0?describeOpen(unanswered([baseline],report))??"the finding stays":await objection(before,after,
filters);if(against)return{objection:against}}return{cured:cured(troubleIn(baseline),baseline,await after.of(scope))}}async function proveHarmless(before,after,scope){return await objection(before,after,
scope)??(holdsHelmsPlan(scope,await after.of(scope))?void 0:objection(before,after,HELMS_PLAN))}var isSame2=(one,other)=>one.rule===other.rule&&one.crd===other.crd&&one.object===other.object;async function proveGuard(second,hits){
let report=await second.of({...HELMS_PLAN,scenarios:["upgrade-skip"]});if(!report.trials.some(hasAnswer))return"a skip of this release could not be run";let lost=troubleIn(report).filter(hit=>hits.some(
own=>isSame2(own,hit)));return lost.length>0?`a skip of this release would still have the ${describe(lost)}`:void 0}async function proveChain(second,hits,known){let earlier=known.flatMap(({trials})=>trials),
managers=unique(earlier.map(policyOf)),report=await second.of({...NO_FILTERS,managers,scenarios:["upgrade","upgrade-chain"]});if(!report.trials.some(trial=>trial.scenario==="upgrade-chain"&&hasAnswer(
trial)))return"the two releases could not be run as a chain";let before=known.flatMap(troubleIn),trouble=troubleIn(report).filter(hit=>hits.some(own=>isSame2(own,hit))||!before.some(old=>isSame2(old,hit)));
if(trouble.length>0)return`the release after it would have the ${describe(trouble)}`;let placeOf=trial=>`${trial.mode} ${policyOf(trial)}`,upgrades=earlier.filter(({scenario})=>scenario==="upgrade"),excused=new Set(
upgrades.filter(trial=>!hasAnswer(trial)).map(placeOf));return describeOpen(report.trials.filter(trial=>!hasAnswer(trial)&&!excused.has(placeOf(trial))))}async function contextFor(load,{draft,settings}){let{underTest,tools}=await load(draft);return{draft,underTest,tools,kubernetesVersion:settings.kubernetesVersion,look:async edited=>(await load(edited,
withoutHistory(settings)).catch(orNothing))?.underTest}}async function afterFirstRelease(load,{draft,settings}){let{underTest,tools}=await load(draft,withoutHistory(settings)),[from="",...sources]=await Promise.
all(underTest.versions.map(({dir,source})=>packageChart(tools,dir,source)));return{...settings,from,history:{kind:"list",sources}}}async function proveFromEither(load,before,after,complaint){let{filters}=before.
settings,previousOf=async({draft})=>(await load(draft)).underTest.versions[1],[was,is]=[await previousOf(before),await previousOf(after)];if(was?.source===is?.source)return prove(before,after,filters,
complaint);let harm=is&&await proveHarmless(before.from(is),after,filters);return harm?{objection:`with it the previous release is ${releaseOf(is)}, and from there ${harm}`}:prove(before,after.from(was),
filters,complaint)}async function attempt(load,before,after,{next},complaint){let{hits}=complaint;try{let proof=await proveFromEither(load,before,after,complaint);if(!next||"objection"in proof)return proof;
let second=new Runs(await afterFirstRelease(load,after),after.host,next.draft),objection2=await proveChain(second,hits,[...await before.soFar(),...await after.soFar()])??(next.refusesSkip?await proveGuard(
second,hits):void 0);return objection2?{objection:objection2}:proof}catch(error){if(!(error instanceof BadInput))throw error;return{objection:error.message}}}async function rootOf(git,folder,paths){let holdsAll=root=>paths.
every(path=>!relative4(root,path).startsWith("../")),above=root=>holdsAll(root)?root:above(dirname5(root)),here=await realpath(".");return git?.root??(holdsAll(here)?here:above(folder))}var isTrouble=({
severity})=>severity!=="note",isError=({severity})=>severity==="error";function exitStatusOf({findings,problems,trials,gate}){return findings.some(isError)?1:problems.length>0||!trials.some(hasAnswer)||
trials.some(({verdict})=>verdict==="inconclusive")&&!gate.allowInconclusive?3:0}async function tryFix(load,git,search,fix,scope=search.runs.settings.filters){let{runs,report,fixes}=search,{settings,host}=runs,
takes=hit=>fix.takes(hit);if(!troubleIn(report).some(takes))return search;let baseline=await runs.of(scope),hits=troubleIn(baseline).filter(takes),refused=[...search.refused];for await(let proposal of fix.
propose(await contextFor(load,runs),hits)){let{title,draft,next}=proposal;if(draft===runs.draft)continue;host.log.info(`Trying this on a copy: ${title}`);let after=new Runs(settings,host,draft),proof=await attempt(
load,runs,after,proposal,{hits,baseline,doubtful:refused.length>0});if("objection"in proof){let because=`as ${withoutWorkFolders(proof.objection).replace(/\.?$/,".")}`,why=`Tried and not offered: "${title}\
", ${because}`;host.log.info(why),refused.push({fix,why});continue}let order=baseline.trials.map(({id})=>id),proven={title,files:draft.changedSince(runs.draft),cures:toFindings(proof.cured,order),nextRelease:next?.
text??null,generated:await generatedAdvice(git,runs.draft,proposal)};return{runs:after,report:await after.of(settings.filters),fixes:[...fixes,proven],refused}}return{...search,refused}}async function tryFirstLook(load,git,runs,scope){
let report=await runs.of(scope),fix=FIXES.find(one=>troubleIn(report).some(hit=>one.takes(hit))),search={runs,report,fixes:[],refused:[]};return fix&&report.findings.some(isError)?tryFix(load,git,search,
fix,scope):search}async function leftBy(load,{runs,report,refused}){let findings=report.findings.filter(isTrouble);if(findings.length===0)return[];let{underTest}=await load(runs.draft);return Promise.
all(findings.map(async finding=>{let tried=refused.filter(({fix})=>hitsIn(finding).some(hit=>fix.takes(hit))).map(({why})=>why);return{finding,why:await whyNoFix(underTest,runs.draft,finding,tried)}}))}
async function outsideFilters({runs,report}){let seen=(await runs.soFar()).flatMap(({findings})=>findings),isKnown=({rule,cause})=>report.findings.some(own=>own.rule===rule&&own.cause===cause),outside=seen.
filter(finding=>isError(finding)&&!isKnown(finding));return uniqueBy(outside,({rule,cause})=>`${rule} ${cause}`)}async function deliver(draft,patch,{write,reportDir}){let saved=reportDir&&await savePatch(
reportDir,patch);write&&await draft.write().catch(error=>{throw saved?new CouldNotTell(`${messageOf(error)} The patch is in ${saved}.`):error})}function forManyRuns(host){let log=sayingOnce(host.log),
first;return{...host,log,onPlan:heading=>log.info(first??=heading)}}async function fixChart(given,caller,to={}){var _stack=[];try{let host=forManyRuns(caller);let source=await parseSource(given.chart);
if(source.kind!=="folder")throw new BadInput(`chart: fix edits a chart's folder, and ${source.label} is not one`);if(given.shard)throw new BadInput("shard: fix proves a patch on the whole plan, so it \
cannot run in shards");let whole={...given,failFast:!1};let log={info:text=>host.log.info(text),warn:()=>{}};let workspace=__using(_stack,await Workspace.open({log,signal:host.signal}),!0);let programs=new Programs(
workspace);let git=await Git.around(workspace,source.path);let loadWith=({edits},settings)=>loadChart(workspace,programs,{...settings,edits});let loaded=new WeakMap;let load=(draft2,settings)=>settings?
loadWith(draft2,settings):memo(loaded,draft2,()=>loadWith(draft2,whole));let session=await openSession(host);let _clusters=__using(_stack,session.workspace,!0);let kept={session,turns:new Turns(session.
workspace,session.programs)};let first=new Runs(whole,{...host,kept},new Draft);let look=firstLookAt(whole);let looked=look&&await tryFirstLook(load,git,first,look);let mended=looked?.fixes.length?looked:
void 0;let original=await first.of(look&&mended&&!first.hasRun(given.filters)?look:given.filters);let filters=lasting(given.filters,original);let runs=filters===given.filters?first:new Runs({...whole,
filters},first.host,first.draft);let refused=looked?.refused??[];let search=mended??{runs,report:original,fixes:[],refused};for(let fix of FIXES)(mended||!refused.some(one=>one.fix===fix))&&(search=await tryFix(
load,git,search,fix));let{draft}=search.runs;let[left,elsewhere]=[await leftBy(load,search),await outsideFilters(search)];let root=await rootOf(git,source.path,draft.changedSince());let patch=draft.patch(
root);host.signal.throwIfAborted();patch&&await deliver(draft,patch,to);let written=!!(to.write&&patch);let report=written?search.report:original;to.reportDir&&await writeReport(to.reportDir,report);return{
exitStatus:exitStatusOf(search.report),patch,root,written,fixes:search.fixes.map(fix=>({...fix,files:fix.files.map(path=>relative4(root,path))})),left,elsewhere,report}}catch(_){var _error=_,_hasError=!0}finally{
var _promise=__callDispose(_stack,_error,_hasError);_promise&&await _promise}}export{fixChart};
