@echo off
rem Double-click this file to start hangman-bot on Windows.
setlocal
title hangman-bot
set code=1
rem Unlike cd, pushd also enters a folder on a network share.
pushd "%~dp0"

if not exist index.js (
  echo Unpack the archive first: right-click the zip file, choose Extract All, and open start.cmd in the new folder.
  goto end
)
where node >nul 2>nul
if errorlevel 1 (
  echo hangman-bot needs Node: install version 22 or 24 from https://nodejs.org and open start.cmd again.
  goto end
)
node index.js %*
set code=%errorlevel%

:end
popd
rem A double-click gives no arguments, and its window would close before the last lines are read.
if "%~1"=="" pause
exit /b %code%
