// What Node 20 has. A name that is here but not in our likeness is the browser's lack. A name that
// is in neither is the program's mistake.

function words(text: string): Set<string> {
  return new Set(text.split(/\s+/));
}

/** The globals that a worker lacks, or has with another meaning. */
export const NODE_GLOBALS =
  words(`global globalThis process Buffer console performance queueMicrotask setTimeout
  clearTimeout setInterval clearInterval setImmediate clearImmediate
  AbortController AbortSignal Blob BroadcastChannel CompressionStream Crypto
  CustomEvent DecompressionStream DOMException Event EventTarget File
  FinalizationRegistry FormData Headers MessageChannel MessagePort
  PerformanceObserver ReadableStream Request Response SharedArrayBuffer
  TextDecoderStream TextEncoderStream TransformStream WebAssembly WritableStream
  crypto fetch`);

export const NODE_MODULES =
  words(`_http_agent _http_client _http_common _http_incoming _http_outgoing
  _http_server _stream_duplex _stream_passthrough _stream_readable
  _stream_transform _stream_wrap _stream_writable _tls_common _tls_wrap assert
  assert/strict async_hooks buffer child_process cluster console constants
  crypto dgram diagnostics_channel dns dns/promises domain events fs fs/promises
  http http2 https inspector inspector/promises module net os path path/posix
  path/win32 perf_hooks process punycode querystring readline readline/promises
  repl stream stream/consumers stream/promises stream/web string_decoder sys
  timers timers/promises tls trace_events tty url util util/types v8 vm wasi
  worker_threads zlib node:test node:sqlite`);

/** The members of the objects that we have only in part. */
export const NODE_MEMBERS = {
  fs: words(`appendFile appendFileSync access accessSync chown chownSync chmod chmodSync
    close closeSync copyFile copyFileSync cp cpSync createReadStream
    createWriteStream exists existsSync fchown fchownSync fchmod fchmodSync
    fdatasync fdatasyncSync fstat fstatSync fsync fsyncSync ftruncate
    ftruncateSync futimes futimesSync lchown lchownSync lchmod lchmodSync link
    linkSync lstat lstatSync lutimes lutimesSync mkdir mkdirSync mkdtemp
    mkdtempSync open openSync openAsBlob readdir readdirSync read readSync readv
    readvSync readFile readFileSync readlink readlinkSync realpath realpathSync
    rename renameSync rm rmSync rmdir rmdirSync stat statfs statSync statfsSync
    symlink symlinkSync truncate truncateSync unwatchFile unlink unlinkSync utimes
    utimesSync watch watchFile writeFile writeFileSync write writeSync writev
    writevSync Dirent Stats ReadStream WriteStream FileReadStream FileWriteStream
    Dir opendir opendirSync F_OK R_OK W_OK X_OK constants promises`),
  "fs/promises": words(`access copyFile cp open opendir rename truncate rm rmdir mkdir readdir
    readlink symlink lstat stat statfs link unlink chmod lchmod lchown chown
    utimes lutimes realpath mkdtemp writeFile appendFile readFile watch constants`),
  events: words(`on addAbortListener getEventListeners getMaxListeners setMaxListeners errorMonitor
    captureRejections captureRejectionSymbol EventEmitterAsyncResource`),
  util: words(`callbackify debug debuglog deprecate format styleText formatWithOptions
    getSystemErrorMap getSystemErrorName inherits inspect isArray isBoolean
    isBuffer isDeepStrictEqual isNull isNullOrUndefined isNumber isString isSymbol
    isUndefined isRegExp isObject isDate isError isFunction isPrimitive log
    promisify stripVTControlCharacters toUSVString transferableAbortSignal
    transferableAbortController aborted types parseEnv parseArgs TextDecoder
    TextEncoder MIMEType MIMEParams`),
  os: words(`arch availableParallelism cpus endianness freemem getPriority homedir hostname
    loadavg networkInterfaces platform release setPriority tmpdir totalmem type
    userInfo uptime version machine constants EOL devNull`),
  path: words(`resolve normalize isAbsolute join relative toNamespacedPath dirname basename
    extname format parse matchesGlob sep delimiter win32 posix`),
  assert: words(`fail AssertionError ok equal notEqual deepEqual notDeepEqual deepStrictEqual
    notDeepStrictEqual strictEqual notStrictEqual throws rejects doesNotThrow
    doesNotReject ifError match doesNotMatch CallTracker strict`),
  console: words(`log warn dir time timeEnd timeLog trace assert clear count countReset group
    groupEnd table debug info dirxml error groupCollapsed Console profile
    profileEnd timeStamp context createTask`),
  readline: words(`Interface clearLine clearScreenDown createInterface cursorTo
    emitKeypressEvents moveCursor promises`),
  process: words(`version versions arch platform release moduleLoadList binding config dlopen
    uptime getActiveResourcesInfo reallyExit loadEnvFile cpuUsage resourceUsage
    memoryUsage constrainedMemory availableMemory kill exit hrtime openStdin
    getuid geteuid getgid getegid getgroups allowedNodeEnvironmentFlags assert
    features setUncaughtExceptionCaptureCallback
    hasUncaughtExceptionCaptureCallback emitWarning nextTick sourceMapsEnabled
    setSourceMapsEnabled getBuiltinModule stdout stdin stderr abort umask chdir
    cwd initgroups setgroups setegid seteuid setgid setuid env title argv execArgv
    pid ppid execPath debugPort argv0 report mainModule`),
  performance: words(`clearMarks clearMeasures clearResourceTimings getEntries getEntriesByName
    getEntriesByType mark measure now setResourceTimingBufferSize timeOrigin
    toJSON eventLoopUtilization nodeTiming markResourceTiming timerify
    onresourcetimingbufferfull addEventListener removeEventListener dispatchEvent`),
  input: words(`fd path flags mode pos bytesRead autoClose open close pending destroy push
    unshift isPaused setEncoding read pipe unpipe resume pause wrap iterator
    readable readableDidRead readableAborted readableHighWaterMark readableBuffer
    readableFlowing readableLength readableObjectMode readableEncoding closed
    destroyed readableEnded asIndexedPairs drop filter flatMap map take compose
    every forEach reduce toArray some find`),
  output: words(`pipe write cork uncork setDefaultEncoding end closed destroyed writable
    writableFinished writableObjectMode writableBuffer writableEnded
    writableNeedDrain writableHighWaterMark writableCorked writableLength
    writableAborted destroy`),
  interface: words(`question setPrompt getPrompt prompt close pause resume write clearLine
    getCursorPos`),
};
