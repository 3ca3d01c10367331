@echo off
rem Starts Gridhall. JAVA_HOME chooses the Java; GRIDHALL_OPTS adds options for it.
setlocal DisableDelayedExpansion

set "self=%~f0"
for /f "tokens=2 delims=[]" %%t in ('dir /a:l "%~f0" 2^>nul ^| find "<SYMLINK>"') do (
  pushd "%~dp0"
  for %%f in ("%%t") do set "self=%%~ff"
  popd
)
for %%f in ("%self%") do set "lib=%%~dpf..\lib"

rem A replacement in a variable that is not set spoils its whole line, even in a branch not taken.
set "java="
if defined JAVA_HOME goto named_java
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined java goto check_java
>&2 echo Gridhall needs Java 17 or later: install it, or set JAVA_HOME.
goto fail

:named_java
set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%java%" goto check_java
>&2 echo Gridhall needs Java 17 or later, and JAVA_HOME holds no Java: there is no "%java%".
goto fail

:check_java
set "major="
for /f "tokens=2,3" %%u in ('call "%java%" -version 2^>^&1') do (
  if "%%u"=="version" for /f "delims=.-+" %%m in ("%%~v") do set "major=%%m"
)
if not defined major (
  >&2 echo Gridhall needs Java 17 or later, and "%java%" does not start.
  goto fail
)
if %major% lss 17 (
  >&2 echo Gridhall needs Java 17 or later, but "%java%" is older.
  goto fail
)

rem Only the window pays for JavaFX. Shifting leaves the list of all arguments as it is.
:find_command
if not "%~1"=="--plugin" goto found_command
shift
shift
goto find_command
:found_command
set "window="
if "%~1"=="" set "window=yes"
if "%~1"=="--" set "window=yes"
if "%~1"=="play" set "window=yes"
if "%~1"=="join" set "window=yes"
set "javafx="
if defined window set javafx=--module-path "%lib%\javafx" --add-modules javafx.controls
if defined window set javafx=%javafx% --enable-native-access=javafx.graphics -Dsun.misc.unsafe.memory.access=allow
rem Whoever gives Java options of their own gets none from here that could clash with them.
for %%o in (GRIDHALL_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%o set "window="
if defined window set javafx=%javafx% "@%lib%\..\bin\window.options"

rem The output is UTF-8. Without its own input, chcp would swallow ours.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul
"%java%" -Dfile.encoding=UTF-8 %GRIDHALL_OPTS% %javafx% -cp "%lib%\*" org.gridhall.launcher.Main %*
set "status=%errorlevel%"
chcp %page% <nul >nul
exit /b %status%

:fail
rem After a double click the console would close before the sentence could be read.
if "%~1"=="" pause >&2
exit /b 1
