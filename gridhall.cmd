@echo off
rem Runs Gridhall from its sources, building it first if the build is missing or stale.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "script=%root%launcher\target\gridhall\bin\gridhall.cmd"
if not exist "%root%target" mkdir "%root%target" || exit /b 1

rem An open file is the lock: nobody else can write to it, and it is freed when its holder dies.
set "status="
:lock
(call :refresh 9>"%root%target\build.lock" 2>&8) 8>&2 2>nul
if not defined status (
  ping -n 2 127.0.0.1 <nul >nul
  goto lock
)
if not "%status%"=="0" exit /b 1
rem Without "call", the start script takes over and the arguments are not expanded twice.
"%script%" %*

:refresh
set "status=0"
if not exist "%script%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:root; $built = (Get-Item -LiteralPath $env:script).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, examples\*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul >nul && exit /b
:build
>&2 echo Building Gridhall...
pushd "%root%"
call mvn -B -q -Dmaven.test.skip -pl launcher -am package <nul >&2
set "status=%errorlevel%"
popd
if not "%status%"=="0" >&2 echo Gridhall could not be built. It needs Maven 3.8 or later and a JDK for Java 17 or later.
exit /b
