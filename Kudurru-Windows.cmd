@echo off
rem Double-click to start Kudurru. Each Python is tried, since "python" may be only a way into the Store.
setlocal
title Kudurru
set "FOUND="
call :try py -3
if not defined FOUND call :try py -3-64
if not defined FOUND call :try python
if not defined FOUND call :try python3
if defined FOUND goto start
chcp 65001 >nul
echo Kudurru a besoin de Python 3.11 ou plus récent, en 64 bits. Installez-le, puis double-cliquez de nouveau ici.
echo Kudurru needs a 64-bit Python, 3.11 or later. Install it, then double-click here again.
echo https://www.python.org/downloads/
goto failed

rem Through cmd, since some Pythons are batch files, which would never come back here.
:try
cmd /c %* -c "import sys; sys.exit(sys.version_info >= (3, 11) and sys.maxsize > 2**32 and 42)" <nul >nul 2>nul
if %errorlevel% equ 42 set "FOUND=%*"
exit /b 0

:start
cmd /c %FOUND% "%~dp0run.py" launch %*
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 1
